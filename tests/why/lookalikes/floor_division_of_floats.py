print(1.0 // 0.1)
# says: just short of 10 times 0.1
