def move(n: int, a: str, b: str, via: str) -> None:
    if n == 1:
        print(a, "->", b)
        return
    move(n - 1, a, via, b)
    print(a, "->", b)
    move(n - 1, via, b, a)


move(int(input()), "A", "C", "B")
