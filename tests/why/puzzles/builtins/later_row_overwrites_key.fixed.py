def by_city(people):
    cities = {}
    for name, city in people:
        cities.setdefault(city, []).append(name)
    return cities

print(by_city([("Ada", "Oslo"), ("Bo", "Oslo"), ("Cy", "Rome")]))  # here
