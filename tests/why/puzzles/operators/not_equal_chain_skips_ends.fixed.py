a, b, c = 5, 8, 5
if len({a, b, c}) == 3:
    kind = "all different"
else:
    kind = "some equal"
print(kind)  # here
