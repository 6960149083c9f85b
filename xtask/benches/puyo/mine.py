import sys
from collections import deque

ROWS = 12
COLS = 6
dr = [1, -1, 0, 0]
dc = [0, 0, 1, -1]


def read_field() -> list[list[str]]:
    rows = []
    for _ in range(ROWS):
        line = sys.stdin.readline()
        rows.append(list(line.strip()))
    return rows


def inside(row: int, col: int) -> bool:
    if row < 0 or row >= ROWS:
        return False
    if col < 0 or col >= COLS:
        return False
    return True


def group_of(row: int, col: int, seen: list[list[bool]]) -> list[tuple[int, int]]:
    group = []
    waiting = deque([(row, col)])
    seen[row][col] = True
    while waiting:
        r, c = waiting.popleft()
        group.append((r, c))
        for d in range(4):
            nr = r + dr[d]
            nc = c + dc[d]
            if not inside(nr, nc):
                continue
            if seen[nr][nc]:
                continue
            if field[nr][nc] == field[row][col]:
                seen[nr][nc] = True
                waiting.append((nr, nc))
    return group


def pop() -> bool:
    popped = False
    seen = [[False] * COLS for _ in range(ROWS)]
    for row in range(ROWS):
        for col in range(COLS):
            if field[row][col] == ".":
                continue
            if seen[row][col]:
                continue
            group = group_of(row, col, seen)
            if len(group) >= 4:
                popped = True
                for r, c in group:
                    field[r][c] = "."
    return popped


def fall() -> None:
    for col in range(COLS):
        lowest = ROWS - 1
        for row in range(ROWS - 1, -1, -1):
            if field[row][col] == ".":
                continue
            colour = field[row][col]
            field[row][col] = "."
            field[lowest][col] = colour
            lowest -= 1


field = read_field()
chains = 0
while pop():
    fall()
    chains += 1
print(chains)
