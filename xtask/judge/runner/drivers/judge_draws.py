"""Puts a generator's random draws on a tape, so that it can be run again with smaller ones."""

from __future__ import annotations

import atexit
import os
import random
import sys

MAX_DRAWS = 200_000
FLOAT_STEPS = 1 << 53
Original = random.Random

seed = 0
given: list[int] = []
drawn: list[int] = []
# So many of the first integers stay below `cap`. They tend to be the sizes.
capped = cap = 0


def draw(bound: int, fresh: int) -> int:
    if len(drawn) >= MAX_DRAWS:
        os._exit(3)
    value = min(given[len(drawn)], bound - 1) if len(drawn) < len(given) else fresh
    drawn.append(value)
    return value


class Seeded(Original):
    """Takes our seed where the generator gives none."""

    def seed(self, a: object = None, version: int = 2) -> None:
        super().seed(seed if a is None else a, version)  # type: ignore[arg-type]


class Taped(Seeded):
    def _randbelow(self, bound: int) -> int:
        global capped
        if bound <= 0:
            return 0
        fresh = bound
        while fresh >= bound:
            fresh = super().getrandbits(bound.bit_length())
        capped -= 1
        return draw(bound, fresh % cap if capped >= 0 else fresh)

    def random(self) -> float:
        return draw(FLOAT_STEPS, int(super().random() * FLOAT_STEPS)) / FLOAT_STEPS

    def getrandbits(self, k: int) -> int:
        return draw(1 << k, super().getrandbits(k))


def report() -> None:
    print("#drawn#", *drawn, file=sys.__stdout__)


def take_over(our_seed: int, plan: str) -> None:
    """`plan` is empty for no tape, or else `capped cap given...`."""
    global seed, capped, cap, given
    seed = our_seed
    drawn.clear()
    kind: type[Seeded] = Seeded
    if plan:
        capped, cap, *given = map(int, plan.split())
        kind = Taped
        atexit.register(report)
    shared = kind()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    setattr(random, "Random", kind)  # noqa: B010
