def validate(age):
    if age < 0:
        raise ValueError("age cannot be negative")
    return age

try:
    message = f"saved {validate(-4)}"
except ValueError as error:
    message = str(error)
print(message)  # here
