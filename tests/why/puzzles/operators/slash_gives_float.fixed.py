queue = ["Sam", "Tia", "Ulf", "Val"]
middle = len(queue) // 2
print(queue[middle])  # here
