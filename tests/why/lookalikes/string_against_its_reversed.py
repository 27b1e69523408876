def pal(s):
    return s == reversed(s)
print([w for w in ["level", "ab"] if pal(w)])
# says: An iterator never equals a string
