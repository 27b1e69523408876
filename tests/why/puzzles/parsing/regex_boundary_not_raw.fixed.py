import re

pattern = r"\bcat\b"
print(re.findall(pattern, "the cat sat on the catalogue"))  # here
