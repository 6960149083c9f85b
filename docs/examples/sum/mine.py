"""Wrong on purpose: a long list is deeper than Python recurses."""


def total(start: int) -> int:
    return numbers[start] + total(start + 1) if start < count else 0


count = int(input())
numbers = list(map(int, input().split()))
print(total(0))
