it = iter([1, 0, 3])
try:
    r = [1 / x for x in it]
except ZeroDivisionError:
    pass
print(list(it))
# says: already consumed
# never: exhausted
