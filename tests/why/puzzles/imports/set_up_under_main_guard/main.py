# asks: It works when I run fees.py, so why is RATE not defined?
# surprise: 8
# cause: The assignment is under the __main__ test, which is false in an imported module.
# cause-line: fees.py:5
# mentions: __main__ && import
import fees

print(fees.fee(10))
