print(0.1 + 0.2 - 0.3 == 0)
# says: abs_tol
