"""Given N and N numbers, prints the length of the longest run of equal neighbours."""

from itertools import groupby

input()
print(max(len(list(run)) for _, run in groupby(input().split())))
