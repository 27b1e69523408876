def rule(char="-", width=5, **options):
    return options.get("indent", "") + char * width

line = rule(width=20)
print(line)  # here
