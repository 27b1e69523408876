# asks: I add 1 to i to step over the option's value, so why is it also taken as a file?
# surprise: 20
# cause: The for loop assigns i the next number from the range on each pass, so changing i in the body has no effect.
# cause-line: 9,13
# mentions: \bi\b|loop variable && overw|rebind|rebound|reassign|reset|no effect|next (number|value|item)|replac|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(affect|chang|skip)
def parse(arguments):
    options = {}
    files = []
    for i in range(len(arguments)):
        word = arguments[i]
        if word.startswith("-"):
            options[word] = arguments[i + 1]
            i += 1
        else:
            files.append(word)
    return options, files

options, files = parse(["-o", "out.txt", "in.txt"])
print(options)
print(files)
