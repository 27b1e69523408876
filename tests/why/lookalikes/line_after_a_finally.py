def f():
    try: return 1
    finally:
        if 1 > 2: pass
    print("a")  # why?
f()
# says: `return 1`
