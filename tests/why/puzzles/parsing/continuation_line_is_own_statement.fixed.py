RATE = 20
WEEK = 35

def split_hours(hours):
    return min(hours, WEEK), max(hours - WEEK, 0)

def weekly_pay(hours):
    normal, extra = split_hours(hours)
    overtime = extra * RATE * 2
    pay = (normal * RATE
           + overtime)
    return pay

timesheet = [8, 8, 8, 8, 8]
print(weekly_pay(sum(timesheet)))  # here
