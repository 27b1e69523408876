# asks: The function returns the sorted trips, so why can't I index the result?
# surprise: 20
# cause: list.sort sorts in place and returns None, and that None is what cheapest_first returns.
# cause-line: 16
# mentions: \bsort\b.{0,100}(in.place|None|nothing)|None.{0,80}\bsort\b
TRIPS = [
    {"to": "coast", "fare": 31, "seats": 4},
    {"to": "hills", "fare": 18, "seats": 0},
    {"to": "lakes", "fare": 24, "seats": 9},
]

def bookable(trips):
    return [trip for trip in trips if trip["seats"] > 0]

def cheapest_first(trips):
    return trips.sort(key=lambda trip: trip["fare"])

offers = cheapest_first(bookable(TRIPS))
print(len(TRIPS), "trips searched")
best = offers[0]
print(best["to"], best["fare"])
