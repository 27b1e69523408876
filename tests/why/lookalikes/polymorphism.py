class Animal:
    def sound(self): return "..."
    def speak(self): return "I say " + self.sound()
class Dog(Animal):
    def sound(self): return "woof"
print(Dog().speak())
# never: overrides
