def _clean(text):
    return " ".join(text.split())

def count_words(text):
    return len(_clean(text).split())
