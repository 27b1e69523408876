# asks: I only removed the extension, so why has the name lost its last letter?
# surprise: 21
# cause: rstrip treats its argument as a set of characters to remove, not as a suffix.
# cause-line: 12
# mentions: strip && characters|letters|\bchars\b|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}(suffix|substring)|removesuffix
UPLOADS = ["menu.txt", "report.txt", "logo.png"]

def is_text(filename):
    return filename.endswith(".txt")

def title_of(filename):
    return filename.rstrip(".txt")

def catalogue(filenames):
    titles = []
    for filename in filenames:
        if is_text(filename):
            titles.append(title_of(filename))
    return titles

print(catalogue(UPLOADS))
