data = bytearray(b"x" * 200)
alias = data
alias.append(1)
print(len(data))
# says: same bytearray
# never: copy of
