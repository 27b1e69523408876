def half(n):
    return n / 2
def label(n):
    return "page_" + str(half(n))
pages = {"page_2": "x"}
print(pages[label(4)])
# says: a whole float
