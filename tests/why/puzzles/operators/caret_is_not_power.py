# asks: Why is 5 squared 7?
# surprise: 8
# cause: ^ is bitwise exclusive or, not a power; that is **.
# cause-line: 7
# mentions: xor|exclusive|bitwise
side = 5
area = side ^ 2
print(area)
