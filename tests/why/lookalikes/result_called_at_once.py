x = 3
print(abs(x)(x + 1))
# never: passed on
