print("first")
NAME = "first"
