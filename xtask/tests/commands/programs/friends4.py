"""Works on the transposed board, so that a column is a list."""

import sys


def solution(m: int, n: int, board: list[str]) -> int:
    columns = [list(column) for column in zip(*board)]
    total = 0
    print(*columns, sep="\n", file=sys.stderr)
    while True:
        gone = set()
        for x in range(n - 1):
            for y in range(m - 1):
                square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                if columns[x][y] != " " and len({columns[a][b] for a, b in square}) == 1:
                    gone.update(square)
        if not gone:
            break
        total += len(gone)
        for x in range(n):
            kept = [block for y, block in enumerate(columns[x]) if (x, y) not in gone]
            columns[x] = [" "] * (m - len(kept)) + kept
        print(*columns, sep="\n", file=sys.stderr)
    return total
