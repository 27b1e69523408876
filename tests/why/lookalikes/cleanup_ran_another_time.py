log = []
def g(x):
    log.append(x)
    if x: return
    log.sort()
g(0); g(1)
print(log)
# never: never ran
