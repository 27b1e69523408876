class A:
    count = 0
class B(A):
    count = 10
B.count += 1
print(A.count)
# never: created a new
