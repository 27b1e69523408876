# asks: The search finds two routes, so why are both of them empty?
# surprise: 23
# cause: Each result is a reference to the same path list, which the backtracking pops empty afterwards.
# cause-line: 15,18
# mentions: same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b
ROADS = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": []}

def routes(start, goal):
    found = []
    path = []

    def walk(town):
        path.append(town)
        if town == goal:
            found.append(path)
        for neighbour in ROADS[town]:
            walk(neighbour)
        path.pop()

    walk(start)
    return found

print(routes("A", "D"))
