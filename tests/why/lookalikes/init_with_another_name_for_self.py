class A:
    def __init__(s):
        s.x = 1
A(1)
# never: has no `self`
# says: counting the instance as `s`
