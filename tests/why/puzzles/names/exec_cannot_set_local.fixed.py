def configure(statement):
    speed = 1
    values = {"speed": speed}
    exec(statement, values)
    return values["speed"]

print(configure("speed = 5"))  # here
