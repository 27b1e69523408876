# asks: I add every donation, so why is the total just the last one?
# surprise: 9
# cause: =+ is a plain assignment of a unary plus, not +=, so each pass replaces the total.
# cause-line: 8
# mentions: =\+|= \+|unary && \+=|assign|replac|overw
total = 0
for donation in (20, 10, 5):
    total =+ donation
print(total)
