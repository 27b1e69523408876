# asks: The loop runs while the word is not "stop", so why was "stop" recorded?
# surprise: 12
# cause: A while condition is tested only at the top of each pass, so the rest of the body ran after word became "stop".
# cause-line: 9,10,11
# mentions: while|condition|test && \bonly\b|\btop\b|start of|beginning|before each|next (pass|iteration)|rest of the
typed = iter(["eggs", "flour", "stop"])
shopping = []
word = ""
while word != "stop":
    word = next(typed)
    shopping.append(word)
print(shopping)
