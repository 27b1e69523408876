import copy

class Monster:
    def __init__(self, name, health, items):
        self.name = name
        self.health = health
        self.items = items

def make_boss(template):
    boss = copy.deepcopy(template)
    boss.name = template.name + " king"
    boss.health *= 5
    boss.items.append("shield")
    return boss

goblin = Monster("goblin", 10, ["club"])
king = make_boss(goblin)
print(goblin.name, goblin.health, goblin.items)  # here
