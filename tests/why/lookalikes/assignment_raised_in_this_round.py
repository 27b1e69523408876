for s in ("1", "x"):
    try:
        n = int(s)
    except ValueError:
        pass
    print(n)
# says: did not finish
# never: did not run
