# asks: I add the overtime on the next line, so why is it not in the pay?
# surprise: 20
# cause: The assignment ends at the line break, so + overtime is a separate statement whose value is discarded.
# cause-line: 15,16
# mentions: (separate|own|new|another|second) (\w+ )?(statement|expression)|unary|discard|thrown away|thr[eo]ws? .{0,20}away|unused|(not|never|n't) (used|assigned|stored|kept|saved)|ignor|dropp|drops|\blost\b|(nothing|nobody) (kept|keeps|stor|use[ds]|sav)|no effect|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}continu && overtime|line break|next line|unary
RATE = 20
WEEK = 35

def split_hours(hours):
    return min(hours, WEEK), max(hours - WEEK, 0)

def weekly_pay(hours):
    normal, extra = split_hours(hours)
    overtime = extra * RATE * 2
    pay = normal * RATE
    + overtime
    return pay

timesheet = [8, 8, 8, 8, 8]
print(weekly_pay(sum(timesheet)))
