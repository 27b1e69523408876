problem = None
try:
    int("twelve")
except ValueError as error:
    problem = error
    print("could not read the number")
print("last problem:", problem)  # here
