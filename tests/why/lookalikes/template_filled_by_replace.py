name = "Ada"
print("Hi {name}".replace("{name}", name))
# never: nothing is filled in
