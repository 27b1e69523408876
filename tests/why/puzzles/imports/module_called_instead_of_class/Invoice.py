class Invoice:
    def __init__(self, client):
        self.client = client
        self.lines = []

    def add(self, task, amount):
        self.lines.append((task, amount))
