"""A field of Puyo Puyo in which nothing floats."""

import random

colours = random.sample("RGBPY", random.randint(1, 5))
tallest = random.randint(1, 12)
columns = ["".join(random.choices(colours, k=random.randint(0, tallest))).rjust(12, ".") for _ in range(6)]
for row in zip(*columns):
    print("".join(row))
