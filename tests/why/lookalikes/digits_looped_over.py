pin = "1234"
out = []
for d in pin:
    out.append(d)
print(out)
# says: one character
# never: letter
