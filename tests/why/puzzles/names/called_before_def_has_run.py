# asks: shout is defined in this file, so why is it not defined?
# surprise: 7
# cause: A def binds its name only when it runs, and the call comes before the def further down has run.
# cause-line: 9,11
# mentions: before|\byet\b|later|further down|below|after && \bdef\b|definition|defined (on|at|later|further|below|after|only)
def main():
    print(shout("fire drill"))

main()

def shout(text):
    return text.upper() + "!"
