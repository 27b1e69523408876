from collections import deque
d = deque([1, 2], maxlen=2)
d.appendleft(0)
print(d)
# never: oldest
