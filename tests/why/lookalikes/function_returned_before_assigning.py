def setup(ok):
    global conf
    if not ok:
        return
    conf = 1
setup(False)
print(conf)
# says: was called
# never: only when it is called
