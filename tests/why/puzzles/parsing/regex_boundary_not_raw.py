# asks: The word is in the sentence, so why does the pattern not find it?
# surprise: 9
# cause: Without the r prefix, \b in a string literal is a backspace character, not a word boundary.
# cause-line: 8
# mentions: backspace|\\x08|\braw\b|escape
import re

pattern = "\bcat\b"
print(re.findall(pattern, "the cat sat on the catalogue"))
