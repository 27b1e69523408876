words = ["fig", "pomegranate", "kiwi"]
if any(len(word := each) > 8 for each in words):
    print("too long:", word)  # here
