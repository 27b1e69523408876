# asks: I only computed an average, so why have two of my readings gone?
# surprise: 21
# cause: The parameter is the same list as the caller's, so removing the extremes inside the function changed it in place.
# cause-line: 7,8,19
# mentions: same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b|caller's (own )?list|by reference|readings.{0,80}in.place|in.place.{0,80}(readings|caller)
def trimmed_mean(values):
    values.remove(max(values))
    values.remove(min(values))
    return sum(values) / len(values)

def describe(mean):
    if mean > 25:
        return "hot"
    if mean > 15:
        return "mild"
    return "cold"

readings = [18, 21, 35, 19, 2]
weather = describe(trimmed_mean(readings))
print(weather)
print(len(readings), "readings archived")
