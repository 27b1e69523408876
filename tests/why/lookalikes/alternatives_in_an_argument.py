def ext(f):
    return f.endswith(".jpg" or ".png")
print([f for f in ["a.jpg", "b.png"] if ext(f)])
# says: `f.endswith` got only that
