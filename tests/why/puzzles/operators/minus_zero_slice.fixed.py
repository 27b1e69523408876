def latest(messages, count):
    return messages[len(messages) - count:]

chat = ["hi", "lunch?", "yes"]
unread = 0
print(latest(chat, unread))  # here
