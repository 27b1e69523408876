# asks: Why is the label repeated instead of the number being doubled?
# surprise: 8
# cause: % and * have equal precedence and group left to right, so the text is formatted first and then repeated.
# cause-line: 7
# mentions: preceden|binds? (more |less )?(tight|loos|strong|weak)|(read|reads|parsed|parses|grouped|groups|treated) (it |this )?as|(evaluated|applied|applies|done|happens|runs|computed) (first|before)|(implied|implicit|needs?|missing|add|without) parenthes|\bgroup(s|ed|ing)\b(?! only)|left.to.right|formatted first
eggs = 4
label = "%d eggs" % eggs * 2
print(label)
