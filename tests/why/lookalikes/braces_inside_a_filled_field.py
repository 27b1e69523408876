name = "x"
t = "{name}"
u = t.upper().lower()
print(f"template: {u}")
# never: line 4 has no `f`
