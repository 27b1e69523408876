# asks: I appended each word under its letter, so why is the index empty?
# surprise: 9
# cause: dict.get returns the default list without storing it in the dict, so each append went to a list that was thrown away.
# cause-line: 8
# mentions: \bget\b|default && discard|thrown away|thr[eo]ws? .{0,20}away|unused|(not|never|n't) (used|assigned|stored|kept|saved)|ignor|dropp|drops|\blost\b|(nothing|nobody) (kept|keeps|stor|use[ds]|sav)|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,25}(stor|insert|add|put)|temporary|setdefault
index = {}
for word in ["apple", "avocado", "bean"]:
    index.get(word[0], []).append(word)
print(index)
