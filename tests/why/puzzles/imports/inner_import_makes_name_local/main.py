# asks: json is imported at the top, so why is it unbound in this function?
# surprise: 12
# cause: The import json further down the function makes json a local name throughout it, hiding the module-level one.
# cause-line: 14
# mentions: \blocal\b && import
import json

from store import RECORDS

def export(style):
    if style == "compact":
        return json.dumps(RECORDS)
    if style == "pretty":
        import json
        return json.dumps(RECORDS, indent=2)
    return str(RECORDS)

print(export("plain"))
print(export("compact"))
