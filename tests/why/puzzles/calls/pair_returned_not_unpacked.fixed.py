def check(password):
    if len(password) < 8:
        return False, "too short"
    return True, "fine"

ok, reason = check("abc")
print("accepted" if ok else "refused")  # here
