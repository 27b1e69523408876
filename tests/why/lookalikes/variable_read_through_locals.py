count = 1
counts = 2
print(count, "{counts}".format(**locals()))
# never: never read
