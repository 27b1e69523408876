# asks: I skip the comment lines, so why are they in the result?
# surprise: 11
# cause: pass does nothing, so the loop body carries on to the append; continue would skip it.
# cause-line: 9
# mentions: \bpass\b && nothing|continue|no.op|no effect|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,10}skip
kept = []
for line in ["; tools", "saw", "drill"]:
    if line.startswith(";"):
        pass
    kept.append(line)
print(kept)
