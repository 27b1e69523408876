try: int("x")
except ValueError as e: err = e
try: pass
finally: raise KeyError(1) from err
# never: on the way out
