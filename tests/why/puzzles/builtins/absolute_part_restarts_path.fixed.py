import posixpath

def locate(root, request):
    return posixpath.join(root, request.lstrip("/"))

print(locate("/srv/site", "/logo.png"))  # here
