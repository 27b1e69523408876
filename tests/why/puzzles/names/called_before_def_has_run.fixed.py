def shout(text):
    return text.upper() + "!"

def main():
    print(shout("fire drill"))  # here

main()
