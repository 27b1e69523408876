# asks: I added the velocity to the position, so why are there four numbers?
# surprise: 9
# cause: + on tuples concatenates them; it does not add element by element.
# cause-line: 8
# mentions: concatenat|join|end to end|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}(element|item|pair|component)|append
position = (10, 20)
velocity = (1, -2)
position = position + velocity
print(position)
