wind = 70
if wind >= 60:
    warning = "storm"
elif 30 <= wind < 60:
    warning = "breezy"
else:
    warning = "calm"
print(warning)  # here
