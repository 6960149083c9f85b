"""Feeds stdin to solution(m, n, board) in the file named by the first argument."""

import sys


def main() -> None:
    path = sys.argv[1]
    rows, cols, *board = sys.stdin.read().split()
    scope: dict = {"__name__": "solution", "__file__": path}
    with open(path, encoding="utf-8") as source:
        exec(compile(source.read(), path, "exec"), scope)  # noqa: S102
    answer = scope["solution"](int(rows), int(cols), board)
    print(f"RETURN_MARK{answer}")


main()
