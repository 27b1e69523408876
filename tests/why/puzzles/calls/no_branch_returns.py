# asks: Why is the band for a 65-year-old None?
# surprise: 14
# cause: No condition is true for exactly 65, so the function falls off the end without a return and gives None.
# cause-line: 6,9,11
# mentions: (not|never|n't) return|no .?return|without (a |any )?.?return|missing .?return|(falls?|fell|ran|runs?) off|reach\w* (the|its) end|returns? nothing|implicit.{0,20}None
def fare_band(age):
    if age < 18:
        return "child"
    elif age < 65:
        return "adult"
    elif age > 65:
        return "senior"

print([fare_band(age) for age in (9, 65, 70)])
