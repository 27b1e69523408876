# asks: Why does my countdown have no numbers in it?
# surprise: 10
# cause: range counts upwards unless given a negative step, so range(3, 0) is empty.
# cause-line: 7
# mentions: range && step|upward|counts? up|start.{0,40}(greater|larger|above|past|not (less|below))
calls = []
for second in range(3, 0):
    calls.append(str(second))
calls.append("go")
print(calls)
