runners = ["Cass", "Ayla", "Bo"]
original = list(runners)
runners.sort()
print("finishing order:", original)  # here
