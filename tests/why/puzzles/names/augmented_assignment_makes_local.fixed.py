def remembering(function):
    results = {}
    misses = 0

    def wrapper(number):
        nonlocal misses
        if number not in results:
            misses += 1  # here
            results[number] = function(number)
        return results[number]

    return wrapper

@remembering
def cube(number):
    return number ** 3

print(cube(4))
