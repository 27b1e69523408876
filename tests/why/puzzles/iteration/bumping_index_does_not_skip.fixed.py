def parse(arguments):
    options = {}
    files = []
    words = iter(arguments)
    for word in words:
        if word.startswith("-"):
            options[word] = next(words)
        else:
            files.append(word)
    return options, files

options, files = parse(["-o", "out.txt", "in.txt"])
print(options)
print(files)  # here
