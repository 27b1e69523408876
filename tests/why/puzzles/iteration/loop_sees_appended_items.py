# asks: I add one half for each length over 4, so why did 20 produce three more entries?
# surprise: 10
# cause: A for loop also visits items appended to the list while it runs, so the new halves were halved again.
# cause-line: 7,9
# mentions: append|added|gr[eo]w && (while|during|as) .{0,30}(loop|iterat|runs)|also (visit|see|saw|loop|iterat)|(loop|iterat).{0,50}(visit|reach|saw|sees|same list)
lengths = [20, 3]
for length in lengths:
    if length > 4:
        lengths.append(length // 2)
print(lengths)
