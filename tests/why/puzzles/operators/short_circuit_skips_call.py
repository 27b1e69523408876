# asks: Two fields are blank, so why is only one error listed?
# surprise: 25
# cause: and short-circuits: once ok was False, the call on its right was never evaluated.
# cause-line: 20
# mentions: short.?circuit|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(evaluat|call|run|ran)|skip && \bok\b|left|right|short.?circuit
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
            ok = ok and self.require(name)
        return ok

form = Form(name="", town="Ayr", phone="")
form.validate()
print(form.errors)
