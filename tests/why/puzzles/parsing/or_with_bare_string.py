# asks: The answer was "no", so why were the files deleted?
# surprise: 22
# cause: The test is read as (answer == "yes") or "y", and the non-empty string "y" is always true.
# cause-line: 15
# mentions: ['"`]y['"`]|right (side|operand)|second operand && truthy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?|always) .{0,20}true|non-?empty|on its own|by itself
class Folder:
    def __init__(self, files):
        self.files = list(files)

    def empty(self):
        self.files.clear()

def confirmed(answer):
    answer = answer.strip().lower()
    if answer == "yes" or "y":
        return True
    return False

drafts = Folder(["plan.txt", "poem.txt"])
if confirmed("No\n"):
    drafts.empty()
print(drafts.files)
