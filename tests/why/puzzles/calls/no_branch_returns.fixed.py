def fare_band(age):
    if age < 18:
        return "child"
    elif age < 65:
        return "adult"
    else:
        return "senior"

print([fare_band(age) for age in (9, 65, 70)])  # here
