"""What a draft generator may call. It gets a copy of those that it does."""

import json
import random
from typing import Any, Callable

GOES_LOWER = False


def retrying(draw: "Callable[[], str]") -> str:
    """Starts again whenever the sizes leave no room for what must fit in."""
    for _ in range(1000):
        try:
            return draw()
        except ValueError:
            pass
    raise SystemExit("no input fits these bounds")


def lowest(low: int) -> int:
    """Bugs hide below the samples, though the statement may not allow it."""
    return 1 if GOES_LOWER and 1 < low <= 20 and random.random() < 0.7 else low


def size(low: int, high: int) -> int:
    least = lowest(low)
    return random.randint(least, high if least == low else low)


def number(low: int, high: int) -> int:
    """Small ones and the bounds come more often."""
    low = lowest(low)
    small = max(low, min(-4, high))
    kind = random.random()
    if kind < 0.4:
        return random.randint(small, min(high, small + 9))
    return random.choice([low, high]) if kind < 0.5 else random.randint(low, high)


def word(letters: str, shortest: int, longest: int) -> str:
    few = random.sample(letters, random.randint(1, len(letters)))
    return "".join(random.choices(few, k=random.randint(shortest, longest)))


def digits_between(low: str, high: str) -> str:
    return "".join(chr(random.randint(ord(a), ord(b))) for a, b in zip(low, high))


def such_that(holds: "Callable[[Any], bool]", draw: "Callable[[], Any]") -> "Any":
    for _ in range(50):
        value = draw()
        if holds(value):
            return value
    raise ValueError


def distinct(count: int, draw: "Callable[[], Any]", key: "Callable[[Any], Any]" = str) -> list:
    values: list = []
    while len(values) < count:
        values.append(such_that(lambda value: key(value) not in map(key, values), draw))
    return values


def connects(edges: list, vertices: int) -> bool:
    reached = set(edges[0][:2]) if edges else {1}
    for _ in edges:
        reached |= {end for edge in edges if reached & set(edge[:2]) for end in edge[:2]}
    return len(reached) == vertices


def mixture(weights: "dict[str, int]") -> "Callable[[], str]":
    """Draws symbols about as often as the samples have them, but in another mix for each board."""
    mix = [weight**0.5 * random.random() ** (len(weights) / 2) for weight in weights.values()]
    return lambda: random.choices(list(weights), mix)[0]


def places(board: list) -> list:
    return [(row, col) for row in range(len(board)) for col in range(len(board[0]))]


def border(board: list) -> list:
    return [(row, col) for row, col in places(board) if row in (0, len(board) - 1) or col in (0, len(board[0]) - 1)]


def diagonal(board: list) -> list:
    if len(board) != len(board[0]):
        raise ValueError
    return [(row, row) for row in range(len(board))]


def paint(board: list, free: list, symbol: str, cells: list) -> None:
    for row, col in cells:
        board[row][col] = symbol
        free.remove((row, col))


def scatter(board: list, free: list, symbol: str, times: int) -> None:
    """Puts `symbol` on free cells until it has been placed so many times."""
    placed = sum(board[row][col] == symbol for row, col in places(board) if (row, col) not in free)
    paint(board, free, symbol, random.sample(free, max(0, times - placed)))


def mirror(board: list) -> None:
    for row, col in places(board):
        board[col][row] = board[row][col]


def settle(board: list, empty: str) -> None:
    for col in range(len(board[0])):
        for row, cell in zip(board, sorted((row[col] for row in board), key=lambda cell: cell != empty)):
            row[col] = cell


def spaced(values: list) -> str:
    return " ".join(map(str, values))


def packed(values: list) -> str:
    return "".join(map(str, values))


def unquoted(value: "Any") -> str:
    return json.dumps(value).replace('"', "")
