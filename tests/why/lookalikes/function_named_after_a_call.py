def f(): print("x")
f()
f
print("end")
# never: never called
