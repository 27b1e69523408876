TRIPS = [
    {"to": "coast", "fare": 31, "seats": 4},
    {"to": "hills", "fare": 18, "seats": 0},
    {"to": "lakes", "fare": 24, "seats": 9},
]

def bookable(trips):
    return [trip for trip in trips if trip["seats"] > 0]

def cheapest_first(trips):
    return sorted(trips, key=lambda trip: trip["fare"])

offers = cheapest_first(bookable(TRIPS))
print(len(TRIPS), "trips searched")
best = offers[0]  # here
print(best["to"], best["fare"])
