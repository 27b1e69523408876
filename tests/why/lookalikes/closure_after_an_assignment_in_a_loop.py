fs = []
for i in range(3):
    def f(): return i
    fs.append(f)
    i = i * 10
    print(f())
# says: an assignment (line 5)
# never: the loop (line 5)
