def f(x):
    print("a")  # why?
try: f()
except TypeError: pass
# never: never called
