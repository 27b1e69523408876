# asks: I registered a function, so why is the handler None when the button is clicked?
# surprise: 16
# cause: save() was called at registration because of the parentheses, so its result None was stored instead of the function.
# cause-line: 24
# mentions: \bsave\b && parenthes|result|return|immediately|too early|instead of|rather than
class Button:
    def __init__(self, label):
        self.label = label
        self.handlers = []

    def on_click(self, handler):
        self.handlers.append(handler)

    def click(self):
        for handler in self.handlers:
            handler()

saved = []

def save():
    saved.append("draft")

button = Button("Save")
button.on_click(save())
button.click()
print(saved)
