# asks: I opened the file in a with block, so why is it closed when I read the rows?
# surprise: 18
# cause: Returning left the with block, which closed the file before the lazy reader had read anything.
# cause-line: 13,14
# mentions: \bwith\b.{0,3}(block|statement)|.with. |__exit__|context manager && clos && left|leav|end|exit|lazy|before|return
import csv
import io

def open_export():
    return io.StringIO("plot,yield\nA,14\nB,11\n")

def rows():
    with open_export() as file:
        return csv.DictReader(file)

def harvest():
    total = 0
    for row in rows():
        total += int(row["yield"])
    return total

print(harvest())
