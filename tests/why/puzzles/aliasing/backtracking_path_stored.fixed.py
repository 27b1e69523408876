ROADS = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": []}

def routes(start, goal):
    found = []
    path = []

    def walk(town):
        path.append(town)
        if town == goal:
            found.append(path.copy())
        for neighbour in ROADS[town]:
            walk(neighbour)
        path.pop()

    walk(start)
    return found

print(routes("A", "D"))  # here
