def save(): return "saved"
handler = {"s": save}.get("s")
print(handler() if handler else "none")
# never: parentheses
