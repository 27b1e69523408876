# asks: Why does looking up 1 give me the label for True?
# surprise: 8
# cause: True equals 1 and has the same hash, so they are one dict key and the later value overwrote the earlier.
# cause-line: 6
# mentions: \bTrue\b && equal|==|same (key|hash)|one (dict )?key && key|hash
labels = {0: "none", 1: "one", True: "yes"}
count = 1
print(labels[count])
