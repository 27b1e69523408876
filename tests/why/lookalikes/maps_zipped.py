cols = [map(int, "12"), map(int, "34")]
print(list(zip(*cols)))
# never: never ran
