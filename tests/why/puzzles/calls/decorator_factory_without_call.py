# asks: ping takes no arguments, so why is an argument called function missing?
# surprise: 22
# cause: @retry was used without parentheses, so ping was passed as times and the name ping is now the inner decorate.
# cause-line: 18
# mentions: retry && parenthes|\btimes\b|factory|without .{0,10}(call|\(\))|retry\(\)|return(ed|s) .{0,30}decorate|(is|bound to|replaced \w+) (now |really )?.{0,25}decorate\b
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

@retry
def ping():
    return "pong"

print(ping())
