class Button:
    def __init__(self, label):
        self.label = label
        self.handlers = []

    def on_click(self, handler):
        self.handlers.append(handler)

    def click(self):
        for handler in self.handlers:
            handler()  # here

saved = []

def save():
    saved.append("draft")

button = Button("Save")
button.on_click(save)
button.click()
print(saved)
