def log(entry, entries=None):
    if not entries:
        entries = []
    entries.append(entry)
mine = []
log("up", mine)
print(mine)
# says: counted as false
# never: `or`
