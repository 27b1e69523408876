GROUPS = {
    "wardens": ["ana@park.test", "bo@park.test"],
    "guides": ["cy@park.test"],
}

def recipients(author, group=None):
    addresses = [author]
    if group is not None:
        addresses.extend(GROUPS[group])
    return addresses

def header(addresses):
    return "To: " + ", ".join(addresses)  # here

print(header(recipients("di@park.test")))
print(header(recipients("di@park.test", "wardens")))
