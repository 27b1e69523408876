labels = {0: "none", 1: "one", "true": "yes"}
count = 1
print(labels[count])  # here
