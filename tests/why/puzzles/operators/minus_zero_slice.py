# asks: I asked for the last 0 messages, so why do I get all of them?
# surprise: 11
# cause: -0 is just 0, so [-0:] is a slice from the start and takes the whole list.
# cause-line: 7
# mentions: -0|\b0:|zero && (from|at) (the )?(start|beginning|index 0|front)|whole|entire|same as .{0,5}0|(is|equals) (just |simply )?.?0
def latest(messages, count):
    return messages[-count:]

chat = ["hi", "lunch?", "yes"]
unread = 0
print(latest(chat, unread))
