# asks: The subject does not contain "prize", so why is it marked as spam?
# surprise: 10
# cause: find returns -1 when the text is absent, and -1 counts as true.
# cause-line: 8
# mentions: -1 && truthy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?|always) .{0,20}true|non-?zero
subject = "minutes of the meeting"
folder = "inbox"
if subject.find("prize"):
    folder = "spam"
print(folder)
