n = 0
while n:
    print("a")  # why?
# says: false from the start
