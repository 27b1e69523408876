import math

readings = [float(text) for text in ("1.5", "nan", "2.5")]
valid = [value for value in readings if not math.isnan(value)]
print(valid)  # here
