# asks: I set each field in the loop, so why is the size unchanged?
# surprise: 13
# cause: font.field assigns an attribute literally named field, not the one whose name the variable holds; that needs setattr.
# cause-line: 12
# mentions: setattr|literal|attribute (named|called) .?field|new attribute.{0,20}field|\.field\b.{0,80}(creat|never read|new attribute|not .{0,20}variable)|creat.{0,40}\bfield\b
class Font:
    size = 10
    weight = "normal"

font = Font()
for field, value in {"size": 14, "weight": "bold"}.items():
    font.field = value
print(font.size)
