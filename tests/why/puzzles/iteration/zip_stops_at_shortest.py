# asks: There are four guests, so why are only three in the plan?
# surprise: 9
# cause: zip stops at the end of the shortest input and silently drops the rest.
# cause-line: 7,8
# mentions: zip && short|ran out|runs out|fewer|truncat|exhaust|only (has |had )?(3|three)
guests = ["Ash", "Bel", "Cy", "Dot"]
rooms = [101, 102, 103]
plan = dict(zip(guests, rooms))
print(len(plan), "guests in the plan")
