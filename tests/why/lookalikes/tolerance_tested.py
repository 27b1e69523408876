print(abs(0.1 + 0.2 - 0.3) < 1e-9)
# never: binary fraction
