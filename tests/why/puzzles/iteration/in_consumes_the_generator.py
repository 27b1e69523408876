# asks: 4 is one of the squares, so why does `in` say False?
# surprise: 8
# cause: The earlier in test consumed the generator up to 9, so 4 had already gone by.
# cause-line: 6,7
# mentions: exhaust|used (it |them )?up|consum|already (been )?(used|read|iterated|taken)|one.shot|only .{0,20}once|no \w+ left|nothing left|drain|advanc|already (gone|passed|yielded)|moved past
squares = (n * n for n in range(1, 6))
print(9 in squares)
print(4 in squares)
