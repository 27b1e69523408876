def join_words(*words, separator=" "):
    return separator.join(words)

print(join_words("a", "b", separator="-"))  # here
