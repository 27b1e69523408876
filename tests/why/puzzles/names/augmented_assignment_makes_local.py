# asks: misses is set to 0 just above, so why is it unbound?
# surprise: 12
# cause: misses += 1 is an assignment, which makes the name local to the inner function; it needs nonlocal.
# cause-line: 12
# mentions: \blocal\b|nonlocal && \+=|(?<!before )\bassign|nonlocal|enclosing
def remembering(function):
    results = {}
    misses = 0

    def wrapper(number):
        if number not in results:
            misses += 1
            results[number] = function(number)
        return results[number]

    return wrapper

@remembering
def cube(number):
    return number ** 3

print(cube(4))
