# asks: I saved the order before sorting, so why is the saved order sorted too?
# surprise: 9
# cause: Assignment does not copy, so original and runners are the same list, which sort changed in place.
# cause-line: 7,8
# mentions: same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b
runners = ["Cass", "Ayla", "Bo"]
original = runners
runners.sort()
print("finishing order:", original)
