sizes, more = [1, 2], (3, 4)
sizes += more
print(sizes)
# never: are of type list
