import random

count = random.randint(1, 20)
print([sorted(random.sample(range(30), 2)) for _ in range(count)])
