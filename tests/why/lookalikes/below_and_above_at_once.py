def grade(s):
    if s < 0 and s > 100:
        return "invalid"
    return "ok"
print(grade(150))
# says: never true
