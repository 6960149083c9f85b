"""Wrong on purpose: the last run is never compared with the best."""

count = int(input())
numbers = input().split()
best = run = 1
for index in range(1, count):
    if numbers[index] == numbers[index - 1]:
        run += 1
    else:
        best, run = max(best, run), 1
print(best)
