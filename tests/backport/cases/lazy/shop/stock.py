print("stock")
LEVEL = 3
