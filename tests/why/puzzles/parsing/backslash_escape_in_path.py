# asks: The path has three parts, so why does splitting on backslashes give one?
# surprise: 8
# cause: In an ordinary literal \n and \t are escapes for a newline and a tab, so the string has no backslashes.
# cause-line: 6
# mentions: escape|newline|\btab\b|raw string
path = "docs\notes\todo.txt"
parts = path.split("\\")
print(len(parts), "parts")
