downloads = []

def download(page):
    downloads.append(page)
    return f"<{page}>"

cache = {"home": "<home>"}
html = cache["home"] if "home" in cache else download("home")
print(downloads)  # here
