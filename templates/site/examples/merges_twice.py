def slide(row: list[int]) -> list[int]:
    out: list[int] = []
    for tile in row:
        if tile == 0:
            continue
        if out and out[-1] == tile:
            out[-1] *= 2
        else:
            out.append(tile)
    return out + [0] * (len(row) - len(out))


def move(board: list[list[int]], d: int) -> list[list[int]]:
    if d >= 2:
        board = [list(col) for col in zip(*board)]
    if d % 2:
        board = [slide(row[::-1])[::-1] for row in board]
    else:
        board = [slide(row) for row in board]
    if d >= 2:
        board = [list(col) for col in zip(*board)]
    return board


def dfs(board: list[list[int]], depth: int) -> int:
    if depth == 5:
        return max(max(row) for row in board)
    return max(dfs(move(board, d), depth + 1) for d in range(4))


n = int(input())
print(dfs([list(map(int, input().split())) for _ in range(n)], 0))
