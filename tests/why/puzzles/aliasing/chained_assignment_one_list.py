# asks: Why do the passes include the failing marks?
# surprise: 12
# cause: A chained assignment binds both names to the same list.
# cause-line: 6
# mentions: same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b
passes = fails = []
for mark in (72, 31, 55):
    if mark >= 50:
        passes.append(mark)
    else:
        fails.append(mark)
print(passes)
