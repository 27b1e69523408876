def retry(times=3):
    def decorate(function):
        def wrapper():
            for _ in range(times):
                try:
                    return function()
                except ConnectionError:
                    continue
            return "gave up"
        return wrapper
    return decorate

@retry()
def ping():
    return "pong"

print(ping())  # here
