class V:
    def __int__(s): return 3
print(V().size)
# never: misspelt
