# asks: Why is the root missing from the path?
# surprise: 11
# cause: A part that starts with a slash is absolute, so join drops what came before.
# cause-line: 9
# mentions: absolute && discard|drop
import posixpath

def locate(root, request):
    return posixpath.join(root, request)

print(locate("/srv/site", "/logo.png"))
