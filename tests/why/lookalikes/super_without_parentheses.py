class A:
    def __init__(self, n):
        self.n = n
class B(A):
    def __init__(self, n):
        super.__init__(n)
B(1)
# never: plain function
# says: no parentheses
