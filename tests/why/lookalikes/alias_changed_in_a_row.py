board = [[0, 0], [0, 0]]
backup = board
board[0][0] = 1
print(backup)
# says: `backup` and `board` are the same list
