position = (10, 20)
velocity = (1, -2)
position = (position[0] + velocity[0], position[1] + velocity[1])
print(position)  # here
