from pathlib import Path
notes = Path("notes.txt")
notes.write_text("a")
print(notes)
# never: discarded
