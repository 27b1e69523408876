# asks: Why is an average of 2.5 rounded down to 2 stars?
# surprise: 9
# cause: round sends an exact half to the nearest even number.
# cause-line: 8
# mentions: \beven\b|banker
ratings = [2, 3]
average = sum(ratings) / len(ratings)
stars = round(average)
print(stars, "stars")
