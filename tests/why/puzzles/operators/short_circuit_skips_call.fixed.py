class Form:
    def __init__(self, **fields):
        self.fields = fields
        self.errors = []

    def require(self, name):
        if not self.fields[name]:
            self.errors.append(f"{name} is blank")
            return False
        return True

    def validate(self):
        ok = True
        for name in self.fields:
            ok &= self.require(name)
        return ok

form = Form(name="", town="Ayr", phone="")
form.validate()
print(form.errors)  # here
