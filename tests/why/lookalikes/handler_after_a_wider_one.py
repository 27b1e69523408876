try: int("x")
except Exception: pass
except ValueError:
    print("a")  # why?
# never: raised nothing
