for x in [1]:
    break
else:
    print("a")  # why?
# says: ended by `break`
