sizes = {"small": 8, "large": 14}

def inches(choice):
    try:
        return sizes[choice] if choice in sizes else int(choice)  # here
    except ValueError:
        return 10

print(inches("huge"))
