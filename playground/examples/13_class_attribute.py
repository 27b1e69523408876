# Two dogs know one's tricks
class Dog:
    tricks = []

    def __init__(self, name):
        self.name = name

    def learn(self, trick):
        self.tricks.append(trick)


rex, fido = Dog("Rex"), Dog("Fido")
rex.learn("sit")
print(fido.tricks)
