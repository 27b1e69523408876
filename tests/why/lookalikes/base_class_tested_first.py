class Animal: pass
class Dog(Animal): pass
def kind(x):
    if isinstance(x, Animal):
        return "animal"
    elif isinstance(x, Dog):
        return "dog"
print([kind(x) for x in (Dog(),)])
# says: `isinstance(x, Dog)` (line 6) was never reached
