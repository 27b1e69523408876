stock = {"nails": 40, "glue": 3}
before = set(stock)
stock["tape"] = 12
print("new lines:", stock.keys() - before)  # here
