functions = [lambda i=i: i for i in range(3)]
print(functions[0]())
# never: evaluated once
