def ok(v):
    return v in range(0, 10)
print("ok" if ok(2.5) else "out of range")
# says: only whole numbers
