def preview(order):
    order["lines"].append("ship")
    return len(order["lines"])
order = {"lines": ["tea"]}
n = preview(order)
print(order)
# says: changed something inside it
