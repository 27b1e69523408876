class Greeter:
    def greet(name): return f"hi {name}"
print(Greeter().greet())
# never: moved up
