# asks: I sorted everything after the heading, so why is nothing sorted?
# surprise: 8
# cause: Slicing makes a new list, so sort ordered a temporary copy and left the original alone.
# cause-line: 7
# mentions: slic|\[1:\] && \bnew\b|\bcop(y|ies|ied)\b|separate|fresh|different (list|object|dict)|another (list|object|dict)|temporary
column = ["FRUIT", "pear", "fig", "apple"]
column[1:].sort()
print(column)
