# asks: I gave the shield to the clone, so why does the template have it?
# surprise: 23
# cause: copy.copy is shallow, so the clone and the template share the same items list.
# cause-line: 15,18
# mentions: shallow|same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b
import copy

class Monster:
    def __init__(self, name, health, items):
        self.name = name
        self.health = health
        self.items = items

def make_boss(template):
    boss = copy.copy(template)
    boss.name = template.name + " king"
    boss.health *= 5
    boss.items.append("shield")
    return boss

goblin = Monster("goblin", 10, ["club"])
king = make_boss(goblin)
print(goblin.name, goblin.health, goblin.items)
