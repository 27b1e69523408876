import io

keyboard = io.StringIO("7\n")
secret = 7
guess = int(keyboard.readline())
print("right" if guess == secret else "wrong")  # here
