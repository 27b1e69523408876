def new_board():
    return [["-" for _ in range(3)] for _ in range(3)]

def has_full_row(board, mark):
    return any(row == [mark] * 3 for row in board)

def would_win(board, row, column, mark):
    trial = [line[:] for line in board]
    trial[row][column] = mark
    return has_full_row(trial, mark)

board = new_board()
board[0][0] = "X"
if would_win(board, 0, 1, "X"):
    print("winning move")
print(["".join(row) for row in board])  # here
