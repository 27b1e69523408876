class Font:
    size = 10
    weight = "normal"

font = Font()
for field, value in {"size": 14, "weight": "bold"}.items():
    setattr(font, field, value)
print(font.size)  # here
