class Node:
    def __init__(self, parent=None):
        if parent: print(parent.size)
    def grow(self, other):
        self.size = 1
        return other.size
Node().grow(Node())
# says: never been called for this instance
