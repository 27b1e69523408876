lengths = [20, 3]
for length in lengths.copy():
    if length > 4:
        lengths.append(length // 2)
print(lengths)  # here
