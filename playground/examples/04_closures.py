# Three lambdas with one answer
scales = []
for factor in (1, 2, 3):
    scales.append(lambda size: size * factor)

print([scale(10) for scale in scales])
