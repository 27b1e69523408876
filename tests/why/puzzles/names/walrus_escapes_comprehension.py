# asks: Why did a comprehension change my total?
# surprise: 9
# cause: := inside a comprehension binds in the enclosing scope, so it overwrote total.
# cause-line: 8
# mentions: :=|walrus|assignment expression && enclosing|outer|outside|leak|surrounding|containing|module|global|shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)
prices = [5, 8, 12]
total = sum(prices)
pairs = [total for price in prices if (total := price * 2) > 10]
print("total:", total)
