TABLE = {}

def load():
    TABLE.update(tea=3, bun=2)

if __name__ == "__main__":
    load()
    print(TABLE)
