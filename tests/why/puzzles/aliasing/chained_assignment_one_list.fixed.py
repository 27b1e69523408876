passes, fails = [], []
for mark in (72, 31, 55):
    if mark >= 50:
        passes.append(mark)
    else:
        fails.append(mark)
print(passes)  # here
