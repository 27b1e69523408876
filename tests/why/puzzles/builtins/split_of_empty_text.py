# asks: The field is blank, so why does it count one allergy?
# surprise: 8
# cause: Splitting an empty string on a separator gives [''], a list with one empty string, not an empty list.
# cause-line: 7
# mentions: split && \[(''|"")\]|(one|single|an) empty (str|item|element|piece|field)|at least one
field = ""
allergies = field.split(",")
print(len(allergies), "allergies")
