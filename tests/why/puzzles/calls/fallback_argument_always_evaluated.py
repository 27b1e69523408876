# asks: The key was in the cache, so why was a download made?
# surprise: 14
# cause: Arguments are evaluated before the call, so the default given to get is computed even when the key is present.
# cause-line: 13
# mentions: argument|default && before|eager|always|even (when|if|though)|regardless|whether or not
downloads = []

def download(page):
    downloads.append(page)
    return f"<{page}>"

cache = {"home": "<home>"}
html = cache.get("home", download("home"))
print(downloads)
