class Token:
    made = 0

    def __new__(cls, text):
        cls.made += 1
        return super().__new__(cls)

    def __repr__(self):
        return "Token()"

print(Token("if"))  # here
