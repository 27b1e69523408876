# asks: Two people live in Oslo, so why is only one listed?
# surprise: 12
# cause: A dict has one value for each key, so the second store replaced the first.
# cause-line: 9
# mentions: same key && overw|replac
def by_city(people):
    cities = {}
    for name, city in people:
        cities[city] = name
    return cities

print(by_city([("Ada", "Oslo"), ("Bo", "Oslo"), ("Cy", "Rome")]))
