def words(s):
    return s.split(",;")
print(words("a,b;c"))
# says: as one separator
