target = int(input())
numbers = list(map(int, input().split()))


def count(i: int, total: int) -> int:
    if total > target:
        return 0
    if i == len(numbers):
        return int(total == target)
    take = count(i + 1, total + numbers[i])
    leave = count(i + 1, total)
    return take + leave


print(count(0, 0))
