def table(people):
    for i, name, age in enumerate(people):
        print(i, name, age)
table([("ann", 3), ("bo", 4)])
# says: `enumerate` gives pairs
