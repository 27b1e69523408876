class Node:
    @property
    def depth(self): return self.parent.depth + 1
a, b = Node(), Node()
a.parent, b.parent = b, a
a.depth
# says: no base case
# never: another name, such as
