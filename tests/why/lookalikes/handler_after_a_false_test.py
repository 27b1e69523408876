try:
    if 1 > 2: pass
except ValueError:
    print("a")  # why?
# says: raised nothing
