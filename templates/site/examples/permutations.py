n, m = map(int, input().split())
seq: list[int] = []


def choose() -> None:
    if len(seq) == m:
        print(*seq)
        return
    for x in range(1, n + 1):
        if x not in seq:
            seq.append(x)
            choose()
            seq.pop()


choose()
