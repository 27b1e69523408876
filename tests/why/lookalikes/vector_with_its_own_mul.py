class Vec(list):
    def __mul__(s, k): return Vec(x * k for x in s)
v = Vec([1, 2])
print(v * 2)
# never: repeats
