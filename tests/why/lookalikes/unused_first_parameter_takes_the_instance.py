class A:
    def __init__(this, n):
        this.n = n
    def show(me):
        print("hi")
A(1).show(2)
# says: the instance filled `me`
# never: to take it
