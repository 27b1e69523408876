def close(graph):
    for node in graph:
        for n in graph[node]:
            graph.setdefault(n, [])
close({"a": ["b"]})
# says: added a missing key to `graph`
