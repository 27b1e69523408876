try: int("x")
except ValueError: pass
else:
    print("a")  # why?
# says: skips the `else`
