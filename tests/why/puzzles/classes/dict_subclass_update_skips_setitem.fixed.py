from collections import UserDict

class Headers(UserDict):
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
print(language_of(request))  # here
