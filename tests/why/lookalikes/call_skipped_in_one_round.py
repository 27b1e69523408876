log = []
def save(n):
    log.append(n); return True
for ok in [True, False]:
    r = ok and save(1)
print(r, log)
# never: never ran
