n = int(input())
board = [[0] * n for _ in range(n)]


def attacked(row: int, col: int) -> bool:
    for r in range(row):
        for c in (col - row + r, col, col + row - r):
            if 0 <= c < n and board[r][c]:
                return True
    return False


def place(row: int) -> int:
    if row == n:
        return 1
    count = 0
    for col in range(n):
        if attacked(row, col):
            continue
        board[row][col] = 1
        count += place(row + 1)
        board[row][col] = 0
    return count


print(place(0))
