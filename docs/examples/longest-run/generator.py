import random

count = random.randint(1, 50)
print(count)
print(*(random.randint(1, 3) for _ in range(count)))
