times = [3]
print(time.time())
# never: misspelling
