routes = {}
def route(p):
    def d(f):
        routes[p] = f
        return f
    return d
@route("/a")
@route("/b")
def home(): return "hi"
print(routes["/b"]())
# never: wrapped
