print("say Hello".startswith("hello"))
# never: case-sensitive
