eggs = 4
label = "%d eggs" % (eggs * 2)
print(label)  # here
