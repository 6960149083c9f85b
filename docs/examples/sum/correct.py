"""Given N and N numbers, prints their sum."""

input()
print(sum(map(int, input().split())))
