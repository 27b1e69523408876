int("nan")
# says: not a plain number
# never: decimal point
