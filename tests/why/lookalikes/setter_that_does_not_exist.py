class Account:
    def get_owner(self): return "Ada"
Account().set_owner("Grace")
# never: spell
