def label(size: int | str, scale: float): return f"{size} {scale}"
print(label("big", 2))
# never: annotated
