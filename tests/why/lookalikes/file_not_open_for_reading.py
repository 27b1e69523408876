f = open("q.txt", "w")
f.write("a")
print(f.read())
# never: current position
