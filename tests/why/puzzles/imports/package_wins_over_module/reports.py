def weekly(sales):
    return sum(sales)
