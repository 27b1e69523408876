# asks: The upload raised an error, so why does it report "done"?
# surprise: 25
# cause: A return in finally discards the exception that was on its way out.
# cause-line: 17,19
# mentions: finally && discard|thrown away|thr[eo]ws? .{0,20}away|unused|(not|never|n't) (used|assigned|stored|kept|saved)|ignor|dropp|drops|\blost\b|(nothing|nobody) (kept|keeps|stor|use[ds]|sav)|swallow|suppress|overrid|cancel|replac|silenc
LIMIT = 100
open_slots = []

def transmit(name, size):
    if size > LIMIT:
        raise ValueError(f"{name} is too large")

def upload(name, size):
    open_slots.append(name)
    try:
        transmit(name, size)
    finally:
        open_slots.remove(name)
        return "done"

try:
    outcome = upload("film.mov", 900)
except ValueError as error:
    outcome = f"failed: {error}"
print(outcome)
