def pick(ans):
    if ans.lower() != "y" or ans.lower() != "n":
        return "invalid"
    return ans
print(pick("Y"))
# says: always true
