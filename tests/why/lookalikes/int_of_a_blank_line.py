print(int("\n"))
# says: but for whitespace
