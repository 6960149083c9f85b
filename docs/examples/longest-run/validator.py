import sys

count, numbers = sys.stdin.read().splitlines()
assert 1 <= int(count) == len(numbers.split()) <= 50
assert all(1 <= int(number) <= 3 for number in numbers.split())
