# asks: I passed the separator last, so why is it joined in as a word?
# surprise: 9
# cause: *words takes every positional argument, so separator is keyword-only and kept its default.
# cause-line: 6,9
# mentions: keyword.only|by (name|keyword)|\*words|(all|every|remaining|extra) .{0,15}positional && separator|default|words
def join_words(*words, separator=" "):
    return separator.join(words)

print(join_words("a", "b", "-"))
