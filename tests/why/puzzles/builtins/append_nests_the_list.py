# asks: They are all addresses, so why does join find a list?
# surprise: 18
# cause: append adds the whole list as one nested element; extend would add its items.
# cause-line: 14
# mentions: append && extend|nested|(one|single) (\w+ )?(element|item)|whole list|list (itself|inside)
GROUPS = {
    "wardens": ["ana@park.test", "bo@park.test"],
    "guides": ["cy@park.test"],
}

def recipients(author, group=None):
    addresses = [author]
    if group is not None:
        addresses.append(GROUPS[group])
    return addresses

def header(addresses):
    return "To: " + ", ".join(addresses)

print(header(recipients("di@park.test")))
print(header(recipients("di@park.test", "wardens")))
