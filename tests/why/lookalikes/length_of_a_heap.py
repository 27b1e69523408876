import heapq
h = []
for x in [5, 3, 8, 1]:
    heapq.heappush(h, x)
print(len(h))
# never: not a sorted list
