class A: kind = "a"
class B: kind = "b"
class C(A, B): pass
print(B.kind)
print(C().kind)
# says: never reached that way
