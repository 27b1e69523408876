# asks: I noted the keys before adding one, so why is there no difference?
# surprise: 9
# cause: keys() returns a live view of the dict, not a snapshot, so before also shows the key added later.
# cause-line: 7
# mentions: \bview|\blive\b|snapshot|reflects|follows the dict
stock = {"nails": 40, "glue": 3}
before = stock.keys()
stock["tape"] = 12
print("new lines:", stock.keys() - before)
