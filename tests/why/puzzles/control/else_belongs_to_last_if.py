# asks: The wind is 70, so why does it end up calm?
# surprise: 13
# cause: The two ifs are separate statements, so the else of the second ran and overwrote the first one's result.
# cause-line: 9,11,12
# mentions: \belse\b|elif && separate|independent|second .?if|last .?if|only|overw|replac|belongs
wind = 70
if wind >= 60:
    warning = "storm"
if 30 <= wind < 60:
    warning = "breezy"
else:
    warning = "calm"
print(warning)
