field = ""
allergies = field.split(",") if field else []
print(len(allergies), "allergies")  # here
