UPLOADS = ["menu.txt", "report.txt", "logo.png"]

def is_text(filename):
    return filename.endswith(".txt")

def title_of(filename):
    return filename.removesuffix(".txt")

def catalogue(filenames):
    titles = []
    for filename in filenames:
        if is_text(filename):
            titles.append(title_of(filename))
    return titles

print(catalogue(UPLOADS))  # here
