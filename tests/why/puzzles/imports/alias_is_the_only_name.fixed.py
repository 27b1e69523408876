import datetime as dt

def new_year(year):
    return dt.date(year, 1, 1)  # here

print(new_year(2030))
