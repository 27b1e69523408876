# asks: Two of the sides are equal, so why are they called all different?
# surprise: 11
# cause: a != b != c is a chain meaning a != b and b != c, so a is never compared with c.
# cause-line: 7
# mentions: chain|a != b.{0,6}and.{0,6}b != c|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}compar|adjacent|neighbour
a, b, c = 5, 8, 5
if a != b != c:
    kind = "all different"
else:
    kind = "some equal"
print(kind)
