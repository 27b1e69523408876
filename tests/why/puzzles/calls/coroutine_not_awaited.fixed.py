import asyncio

class Notebook:
    def __init__(self):
        self.notes = []

    async def save(self, text):
        await asyncio.sleep(0)
        self.notes.append(text.strip())

async def sync_all(notebook, drafts):
    for draft in drafts:
        if draft:
            await notebook.save(draft)

notebook = Notebook()
asyncio.run(sync_all(notebook, ["buy seeds ", "", "fix gate"]))
print(len(notebook.notes), "notes stored")  # here
