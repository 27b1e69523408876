ratings = [2, 3]
average = sum(ratings) / len(ratings)
stars = int(average + 0.5)
print(stars, "stars")  # here
