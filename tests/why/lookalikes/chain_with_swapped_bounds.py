def grade(s):
    if 90 >= s >= 100: return "A"
    return "F"
print(grade(95))
# says: never true
