# asks: Why is {total} printed as it is, when {name} is filled in?
# surprise: 12
# cause: Only the first literal has the f prefix, so the braces in the second are plain text.
# cause-line: 9
# mentions: f.?string|\bf\b.{0,3}prefix|prefix.{0,6}\bf\b|(no|without|missing|lacks?|leading) (an |the )?.?f\b
def reminder(name, total):
    return (
        f"Dear {name}, "
        "you owe {total} this month."
    )

print(reminder("Ada", 12))
