def drop_blanks(answers):
    answers[:] = [text for text in answers if text]

replies = ["yes", "", "no", ""]
drop_blanks(replies)
print(replies)  # here
