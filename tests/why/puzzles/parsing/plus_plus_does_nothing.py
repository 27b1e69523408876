# asks: I increment the count for each vowel, so why is it 0?
# surprise: 10
# cause: Python has no ++ operator: ++count is two unary pluses and changes nothing.
# cause-line: 9
# mentions: unary|no .{0,6}(\+\+|increment)|\+\(\+|(\+\+count).{0,60}(nothing|no effect|not|discard|unused)
count = 0
for letter in "banana":
    if letter in "aeiou":
        ++count
print(count)
