def is_img(n):
    import os
    return os.path.splitext(n)[1] in ("jpg", "png")
print([n for n in ["a.jpg"] if is_img(n)])
# says: a leading dot
