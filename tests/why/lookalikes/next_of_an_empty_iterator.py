def first(r): return next(iter(r))
print(first([]))
# says: no item to give
# never: that object itself
