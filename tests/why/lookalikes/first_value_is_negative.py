x =-1
print(x)
# never: probably meant
