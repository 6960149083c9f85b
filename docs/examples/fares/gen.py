import random

fares = [random.randint(0, 20) for _ in range(random.randint(1, 8))]
cap = random.randint(1, 20)
print(f"{fares}, {cap}")
