def count(lines):
    n = 0
    for l in lines:
        if l == "error":
            n += 1
    return n
print(count(["error\n", "ok\n", "ok\n", "fine\n"]))
# says: trailing newline
