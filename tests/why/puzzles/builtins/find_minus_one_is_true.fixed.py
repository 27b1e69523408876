subject = "minutes of the meeting"
folder = "inbox"
if "prize" in subject:
    folder = "spam"
print(folder)  # here
