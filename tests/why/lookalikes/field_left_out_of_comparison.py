from dataclasses import dataclass, field
@dataclass
class U:
    seen: int = field(compare=False)
    name: str = ""
print(U(1, "a") == U(2, "b"))
# never: `.seen`
