# Every answer means yes
answer = "no"
if answer == "y" or "yes":
    print("Deleting everything")
else:
    print("Nothing was deleted")
