# asks: Why does my one-line swap not move the 2 to its place?
# surprise: 8
# cause: The targets are assigned left to right, so seats[0] had already changed when the index in seats[seats[0]] was worked out.
# cause-line: 7
# mentions: left.to.right|in order|already (been )?(chang|assign|set|overw)|(after|before) .{0,40}(assign|chang|stor)|first target|new value
seats = [2, 0, 1]
seats[0], seats[seats[0]] = seats[seats[0]], seats[0]
print(seats)
