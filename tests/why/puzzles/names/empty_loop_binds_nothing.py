# asks: The for loop defines number, so why is it unbound afterwards?
# surprise: 14
# cause: The list was empty, so the loop never ran and never assigned its variable.
# cause-line: 9,12
# mentions: empty|no (items|elements|lines|passes|iterations)|zero (times|items|iterations|passes)|0 times|never (ran|entered|iterated) && loop|\bfor\b
LOG = ["ok boot", "ok mount", "warn fan"]

def matching(lines, level):
    return [line for line in lines if line.startswith(level)]

def show(lines):
    for number, line in enumerate(lines, 1):
        print(number, line)
    return f"{number} lines shown"

def main():
    for level in ("ok", "warn", "error"):
        print(show(matching(LOG, level)))

main()
