def join(words, end="", sep=","): return sep.join(words) + end
def line(words, sep): return join(words, end=sep)
print(line(["a", "b"], ";"))
# never: does not pass
