s = "notes.txt\nreport.txt\n"
print(s.splitlines())
# never: escape sequence
