# asks: The guess is 7 and the secret is 7, so why is it wrong?
# surprise: 11
# cause: The guess is the string "7", and a str never equals an int.
# cause-line: 10,11
# mentions: \bstrs?\b|string|\btext\b && \bint\b|integer|number
import io

keyboard = io.StringIO("7\n")
secret = 7
guess = keyboard.readline().strip()
print("right" if guess == secret else "wrong")
