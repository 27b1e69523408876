# asks: I check for a negative age, so why was it accepted?
# surprise: 15
# cause: The ValueError is only created, never raised, because the raise keyword is missing.
# cause-line: 8
# mentions: (\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}.?rais|(missing|forg\w+|lacks?) .{0,10}raise|raise.{0,20}missing
def validate(age):
    if age < 0:
        ValueError("age cannot be negative")
    return age

try:
    message = f"saved {validate(-4)}"
except ValueError as error:
    message = str(error)
print(message)
