import sys
try:
    sys.exit(2)
except:
    print("bye")
    sys.exit(1)
# never: went on
