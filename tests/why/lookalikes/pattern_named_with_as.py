n = 0
match 5:
    case int() as n: r = n
print(r)
# never: bare name
