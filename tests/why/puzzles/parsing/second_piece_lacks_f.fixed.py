def reminder(name, total):
    return (
        f"Dear {name}, "
        f"you owe {total} this month."
    )

print(reminder("Ada", 12))  # here
