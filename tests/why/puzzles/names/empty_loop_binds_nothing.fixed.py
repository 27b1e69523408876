LOG = ["ok boot", "ok mount", "warn fan"]

def matching(lines, level):
    return [line for line in lines if line.startswith(level)]

def show(lines):
    number = 0
    for number, line in enumerate(lines, 1):
        print(number, line)
    return f"{number} lines shown"  # here

def main():
    for level in ("ok", "warn", "error"):
        print(show(matching(LOG, level)))

main()
