row = {"FIRST_NAME": "Ada"}
print(row["firstname"])
# never: only in a letter or two
