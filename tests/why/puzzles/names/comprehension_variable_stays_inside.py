# asks: any() found a long word, so why is word not defined?
# surprise: 8
# cause: The loop variable of a generator expression lives in its own scope and does not exist outside it.
# cause-line: 7
# mentions: generator|comprehension && scope|\blocal\b|outside|inside|leak|only exists
words = ["fig", "pomegranate", "kiwi"]
if any(len(word) > 8 for word in words):
    print("too long:", word)
