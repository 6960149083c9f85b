"""Solutions as students write them, with any of a lab's mistakes planted.

Takes a problem's name, and a JSON list of inputs on stdin. Prints a line of JSON for each pair of
mistakes: the words that name each of them, and the answers.
"""

import itertools
import json
import sys


def snake(text, has):
    words = iter(text.split())
    n, apples = int(next(words)), set()
    for _ in range(int(next(words))):
        r, c = int(next(words)), int(next(words))
        if has("swaps the row"):
            r, c = c, r
        apples.add((r, c) if has("counts an apple's") else (r - 1, c - 1))
    turns, total = {}, 0
    for _ in range(int(next(words))):
        x, way = int(next(words)), next(words)
        total = total + x if has("takes X") else x
        turns[total + has("turns one second late") - has("turns one second early")] = way
    body, (dr, dc), t = [(0, 0)], (0, 1), 0
    marked = set() if has("never marks") else {(0, 0)}
    while True:
        if t in turns:
            dr, dc = (dc, -dr) if (turns[t] == "D") != has("swaps L") else (-dc, dr)
        if has("stops when") and t >= max(turns):
            return t
        t += 1
        head = (body[-1][0] + dr, body[-1][1] + dc)
        if head not in apples and has("moves the tail"):
            marked.discard(body.pop(0))
        bites = head in marked and not has("lets the snake")
        if bites or not (0 <= head[0] < n and 0 <= head[1] < n):
            return t - has("prints the last")
        if head not in apples and not has("moves the tail"):
            marked.discard(body.pop(0))
        if not has("leaves an eaten"):
            apples.discard(head)
        body.append(head)
        marked.add(head)


def fall(board, one_cell):
    for c in range(len(board[0])):
        if one_cell:
            for r in range(len(board) - 1, 0, -1):
                if board[r][c] == ".":
                    board[r][c], board[r - 1][c] = board[r - 1][c], "."
            continue
        left = [row[c] for row in board if row[c] != "."]
        for row, cell in zip(board, ["."] * (len(board) - len(left)) + left):
            row[c] = cell


def puyo(text, has):
    board = [list(row) for row in text.split()]
    steps = [(0, 1), (1, 0), (0, -1)] + ([] if has("has a wrong or missing upward") else [(-1, 0)])
    if has("joins puyos diagonally"):
        steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    top, left = has("skips the top"), has("skips the left")
    count = 0
    while True:
        seen, groups = set(), 0
        for start in itertools.product(range(top, 12), range(left, 6)):
            colour = board[start[0]][start[1]]
            if colour == "." or start in seen or (groups and has("pops only one")):
                continue
            seen.add(start)
            group = [start]
            for r, c in group:
                for cell in [(r + dr, c + dc) for dr, dc in steps]:
                    if top <= cell[0] < 12 and left <= cell[1] < 6 and cell not in seen:
                        if board[cell[0]][cell[1]] == colour:
                            seen.add(cell)
                            group.append(cell)
            if len(group) >= 4 + has("needs five") - has("pops groups of three"):
                groups += 1
                for r, c in group:
                    board[r][c] = "."
        if not groups:
            return count
        count += groups if has("counts groups") else 1
        fall(board, has("lets puyos fall only one"))


def friends4(text, has):
    board = [list(row.replace("X", "." if has("uses a letter") else "X")) for row in text.split()[2:]]
    total = 0
    while True:
        found = []
        for r in range(len(board) - 1 - has("misses squares in the last row")):
            for c in range(len(board[0]) - 1 - has("misses squares in the last column")):
                square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                if all(board[y][x] == board[r][c] != "." for y, x in square[: 4 - has("compares only")]):
                    square = square[: 4 - has("marks only")]
                    found += square
                    for y, x in square if has("clears a square") else []:
                        board[y][x] = "."
        total += len(found if has("counts a block once") else set(found))
        if not found or has("stops after one"):
            return total
        for y, x in found:
            board[y][x] = "."
        fall(board, has("lets blocks fall only"))


def sichuan(text, has):
    board, tiles = [list(row) for row in text.split()[2:]], {}
    for r, row in enumerate(board):
        for c, cell in enumerate(row):
            if cell.isalpha():
                tiles.setdefault(cell, []).append((r, c))

    def joins(letter):
        (r1, c1), (r2, c2) = tiles[letter]
        passable = {".", letter} | ({"*"} if has("lets a path run") else set())
        for r, c in [(r1, c2), (r2, c1)][: 2 - has("tries only one")]:
            cells = {(r, x) for x in range(min(c1, c2), max(c1, c2) + 1)}
            cells |= {(y, c) for y in range(min(r1, r2), max(r1, r2) + 1)}
            if has("does not check the corner"):
                cells.remove((r, c))
            if all(board[y][x] in passable for y, x in cells):
                return True
        return False

    order = ""
    while tiles:
        before = order
        for letter in sorted(tiles):
            if joins(letter):
                for r, c in tiles.pop(letter):
                    board[r][c] = "."
                order += letter
                if not has("does not start again") and not has("makes one pass"):
                    break
        if tiles and (order == before or has("makes one pass")):
            return order if has("prints the order") else "IMPOSSIBLE"
    return order


MISTAKES = {
    snake: [
        "moves the tail", "leaves an eaten", "turns one second early", "turns one second late", "swaps L",
        "swaps the row", "counts an apple's", "takes X", "stops when", "lets the snake", "never marks",
        "prints the last",
    ],
    puyo: [
        "counts groups", "pops only one", "lets puyos fall only one", "pops groups of three", "needs five",
        "joins puyos diagonally", "skips the top", "skips the left", "has a wrong or missing upward",
    ],
    friends4: [
        "counts a block once", "clears a square", "lets blocks fall only", "stops after one",
        "misses squares in the last row", "misses squares in the last column", "uses a letter",
        "compares only", "marks only",
    ],
    sichuan: [
        "tries only one", "does not check the corner", "lets a path run", "does not start again",
        "makes one pass", "prints the order",
    ],
}
# Each of these pairs cancels out.
OPPOSITES = [{"turns one second early", "turns one second late"}, {"pops groups of three", "needs five"}]

solve = globals()[sys.argv[1]]
inputs = json.load(sys.stdin)
for pair in itertools.combinations(MISTAKES[solve], 2):
    if set(pair) not in OPPOSITES:
        print(json.dumps([pair, [str(solve(text, pair.__contains__)) for text in inputs]]))
