q = ["SELECT a,"
     "b FROM t", 2]
print(q)
# never: no comma in
