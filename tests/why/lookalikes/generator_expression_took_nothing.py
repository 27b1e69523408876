it = iter([1, 2])
m = (x for x in it)
print(list(it))
# never: already consumed
