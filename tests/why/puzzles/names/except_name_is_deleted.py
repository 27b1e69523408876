# asks: I set problem before the try and again in the except, so why is it not defined?
# surprise: 11
# cause: The name bound by except ... as is deleted when the handler ends.
# cause-line: 9
# mentions: except|handler && delet|unb(i|ou)nd|clear|remov
problem = None
try:
    int("twelve")
except ValueError as problem:
    print("could not read the number")
print("last problem:", problem)
