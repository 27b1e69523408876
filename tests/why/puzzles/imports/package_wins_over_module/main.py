# asks: reports.py defines weekly, so why does the module not have it?
# surprise: 8
# cause: There is also a package folder named reports, and a package is found before a module file of the same name.
# cause-line: 6,reports.py:1,__init__.py:1
# mentions: package|folder|director|__init__\.py && shadow|\bhid(e|es|den|ing)?\b|mask|overw|overrid|replac|rebound|rebind|reassign|redefin|takes? (precedence|priority)|before|instead of|rather than|wins|same name|first|not .{0,10}reports\.py
import reports

print(reports.weekly([3, 4]))
