# asks: My dict lower-cases every key, so why is this header not found?
# surprise: 21
# cause: The built-in dict.update does not call an overridden __setitem__, so the key was stored unchanged.
# cause-line: 6,7,13
# mentions: __setitem__ && bypass|skip|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(call|use|go|run|ran)|ignor|directly
class Headers(dict):
    def __setitem__(self, name, value):
        super().__setitem__(name.lower(), value)

def build_request(path, extra):
    headers = Headers()
    headers["Accept"] = "text/plain"
    headers.update(extra)
    return {"path": path, "headers": headers}

def language_of(request):
    return request["headers"].get("language")

request = build_request("/news", {"Language": "cy"})
print(request["headers"].get("accept"))
print(language_of(request))
