# asks: I tried the move on a copy, so why is it on the real board?
# surprise: 21
# cause: board[:] is a shallow copy, so both boards share the same row lists.
# cause-line: 13,14
# mentions: shallow|same (\w+ ){0,2}(object|list|dict|set|row)|\bshar(e|ed|es|ing)\b|alias|\b(one|single) (\w+ )?(object|list|dict|set)|(not|n't|no|never|without) (a |make a |making a )?cop(y|ied|ying)|two names|another name|also (named|called|known|bound)|references? to (the|one|a|that)\b|only .{0,30}(outer|top)
def new_board():
    return [["-" for _ in range(3)] for _ in range(3)]

def has_full_row(board, mark):
    return any(row == [mark] * 3 for row in board)

def would_win(board, row, column, mark):
    trial = board[:]
    trial[row][column] = mark
    return has_full_row(trial, mark)

board = new_board()
board[0][0] = "X"
if would_win(board, 0, 1, "X"):
    print("winning move")
print(["".join(row) for row in board])
