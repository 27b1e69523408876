# asks: I called save for each note, so why was nothing stored?
# surprise: 23
# cause: Calling an async function only creates a coroutine, and it was never awaited, so its body never ran.
# cause-line: 19
# mentions: await|coroutine && (\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b)|only creat|missing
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
            notebook.save(draft)

notebook = Notebook()
asyncio.run(sync_all(notebook, ["buy seeds ", "", "fix gate"]))
print(len(notebook.notes), "notes stored")
