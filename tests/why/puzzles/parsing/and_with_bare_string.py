# asks: The pantry has no eggs, so why does it say I can make pancakes?
# surprise: 20
# cause: The test is read as "eggs" and ("milk" in pantry), and the non-empty string "eggs" is simply true.
# cause-line: 13
# mentions: eggs && truthy|(counts?|counted|treated|treats?|taken|considered|evaluates?|is|are|tests?|always) .{0,20}true|non-?empty|on its own|by itself|only .{0,10}milk|preceden|binds? (more |less )?(tight|loos|strong|weak)|(read|reads|parsed|parses|grouped|groups|treated) (it |this )?as|(evaluated|applied|applies|done|happens|runs|computed) (first|before)|(implied|implicit|needs?|missing|add|without) parenthes|\bgroup(s|ed|ing)\b(?! only)
def stock_from(receipt):
    return {line.split()[1] for line in receipt}

def ideas(pantry):
    dishes = []
    if "bread" in pantry:
        dishes.append("toast")
    if "eggs" and "milk" in pantry:
        dishes.append("pancakes")
    if "rice" in pantry:
        dishes.append("congee")
    return dishes

pantry = stock_from(["1 milk", "2 bread"])
print(ideas(pantry))
