class Folder:
    def __init__(self, files):
        self.files = list(files)

    def empty(self):
        self.files.clear()

def confirmed(answer):
    answer = answer.strip().lower()
    if answer in ("yes", "y"):
        return True
    return False

drafts = Folder(["plan.txt", "poem.txt"])
if confirmed("No\n"):
    drafts.empty()
print(drafts.files)  # here
