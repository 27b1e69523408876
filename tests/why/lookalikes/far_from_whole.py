print(int(1.1 + 1.2 + 0.0000000000000004))
# never: whole number
