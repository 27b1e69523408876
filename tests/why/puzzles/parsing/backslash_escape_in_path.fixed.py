path = r"docs\notes\todo.txt"
parts = path.split("\\")
print(len(parts), "parts")  # here
