# python: >=3.10
# The subject is evaluated once, and a pattern sees the changes that guards and comparisons make.
def rebinding(subject):
    match subject:
        case [subject, second] if second:
            return "first", subject
        case [second, subject]:
            return "second", subject
print(rebinding([1, 0]), rebinding([1, 2]))

items = [1, 2]
match items:
    case [a, b] if items.pop() and False:
        print("unreachable")
    case [a]:
        print(a, b)

class Clearing:
    def __eq__(self, other):
        items.clear()
        return True

items = [Clearing(), "unpacked before the comparison"]
match items:
    case [1, last]:
        print(last)

items = [Clearing(), "indexed after the comparison"]
try:
    match items:
        case [1, *_, last]:
            print(last)
except IndexError:
    print("gone")
