# asks: I imported everything from the module, so why is _clean not defined?
# surprise: 14
# cause: A star import leaves out names that begin with an underscore.
# cause-line: 6,textkit.py:1
# mentions: underscore|private && \*|star|wildcard
from textkit import *

COMMENTS = ["  Lovely   spot ", "Too  busy"]

def summarise(comments):
    lines = []
    for comment in comments:
        words = count_words(comment)
        lines.append(f"{_clean(comment)} ({words})")
    return lines

print(summarise(COMMENTS))
