from io import open
print(open("main.py").closed)
# never: not the built-in
