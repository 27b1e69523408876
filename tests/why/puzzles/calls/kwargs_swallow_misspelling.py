# asks: I passed a width of 20, so why is the default still used?
# surprise: 10
# cause: The misspelt keyword widht was collected silently by **options, so width kept its default.
# cause-line: 6,9
# mentions: widht && \*\*|options|kwargs|misspel|typo|default
def rule(char="-", width=5, **options):
    return options.get("indent", "") + char * width

line = rule(widht=20)
print(line)
