# asks: A square is never negative, so why is this -9?
# surprise: 7
# cause: ** binds tighter than the minus sign, so this is -(3 ** 2).
# cause-line: 6
# mentions: preceden|binds? (more |less )?(tight|loos|strong|weak)|(read|reads|parsed|parses|grouped|groups|treated) (it |this )?as|(evaluated|applied|applies|done|happens|runs|computed) (first|before)|(implied|implicit|needs?|missing|add|without) parenthes|\bgroup(s|ed|ing)\b(?! only)|-\(3 ?\*\* ?2\)
squared = -3 ** 2
print(squared)
