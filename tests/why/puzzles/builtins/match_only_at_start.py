# asks: The line contains a number, so why is there no match to call group on?
# surprise: 10
# cause: re.match only matches at the start of the string, so it returned None; re.search looks anywhere.
# cause-line: 9
# mentions: match && start|beginning|anchor|search
import re

line = "order 4417 shipped"
found = re.match(r"\d+", line)
print(found.group())
