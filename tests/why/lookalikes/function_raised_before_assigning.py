def setup():
    global conf
    conf = int("x")
try:
    setup()
except ValueError:
    pass
print(conf)
# says: raised ValueError
# never: only when it is called
