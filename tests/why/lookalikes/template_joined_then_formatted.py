name = "Ada"
print("\n".join(["Hi {name}", "bye"]).format(name=name))
# never: nothing is filled in
