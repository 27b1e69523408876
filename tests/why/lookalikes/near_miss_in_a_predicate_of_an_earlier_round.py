def is_err(l):
    return l == "error"
def count(lines):
    n = 0
    for l in lines:
        if is_err(l):
            n += 1
    return n
print(count(["error\n", "ok\n", "ok\n", "fine\n"]))
# says: trailing newline
