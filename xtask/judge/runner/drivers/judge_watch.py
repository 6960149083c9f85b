"""Logs each change of some variables, for a replay of a program that prints nothing.

The words of the task are the variables' names, or `*` for all. With none, every two-dimensional
list is watched. A word such as 12x6 is a likely size of the board, and keeps other lists out.

A line of the log is a JSON object: `name`, the `line` that changed it, the small `variables` in
scope, the `count` of changes so far, and the value as a `board` of rows or else as `text`. Other
lines have the variables at a `crash`, the name of a board that is `too_large`, or `is_cut` where
the log ends before the program does.
"""

from __future__ import annotations

import ast
import atexit
import json
import linecache
import os
import re
import sys
import threading
from collections import deque
from collections.abc import Callable
from types import FrameType, ModuleType, TracebackType
from typing import Any, BinaryIO

import judge_driver

MAX_STEPS = 19_000
MAX_CELLS = 2_000_000
MAX_SIDE = 500
MAX_ITEMS = 200
MAX_VARIABLES = 8
# The frames that watching takes, on top of the program's own.
HEADROOM = 80
SEQUENCES = (list, tuple, deque, bytearray)
SCALARS = (int, float, str, bool, type(None))
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "ndim") and hasattr(value, "tolist") else value


def width_of(row: Any) -> int:
    """Without the line end that `readline` leaves."""
    return len(row) - (len(row) > 0 and isinstance(row[-1], str) and row[-1] == "\n")


def size_of(value: Any) -> tuple[int, int] | None:
    """The rows and columns of a two-dimensional list, judged by its first and last rows."""
    if not isinstance(value, (list, tuple, deque)) or not value:
        return None
    first, last = value[0], value[-1]
    if not isinstance(first, (*SEQUENCES, str)) or not isinstance(last, (*SEQUENCES, str)):
        return None
    if width_of(first) == 0 or width_of(first) != width_of(last) or not isinstance(first[0], SCALARS):
        return None
    is_one_row_of_letters = isinstance(first, str) and len(first) == 1
    return None if is_one_row_of_letters else (len(value), width_of(first))


def written(value: Any, depth: int = 0) -> str:
    """As `repr`, but an object has its fields and no address, and nothing is endless."""
    value = plain(value)
    if isinstance(value, int) and value.bit_length() > 4000:
        return f"<{value.bit_length()} bits, ...{value % 10**9}>"
    if isinstance(value, SCALARS):
        return repr(value)
    if depth > 3:
        return "..."
    if isinstance(value, dict):
        return "{" + ", ".join(f"{written(k, depth + 1)}: {written(v, depth + 1)}" for k, v in value.items()) + "}"
    if isinstance(value, (*SEQUENCES, set, frozenset)):
        items = [written(item, depth + 1) for item in value]
        if isinstance(value, (set, frozenset)):
            return "{" + ", ".join(sorted(items)) + "}"
        return ("({})" if isinstance(value, tuple) else "[{}]").format(", ".join(items))
    if type(value).__module__ in ("__main__", "solution"):
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        fields = ", ".join(f"{name}={written(getattr(value, name, None), depth + 1)}" for name in names)
        return f"{type(value).__name__}({fields})"
    return re.sub(r" at 0x\w+", "", repr(value))


def spelt(cell: Any) -> str:
    if isinstance(cell, (str, bool)):
        return cell if isinstance(cell, str) else str(int(cell))
    return written(cell)


def is_data(value: Any) -> bool:
    return not callable(value) and not isinstance(value, ModuleType) and not hasattr(value, "__next__")


def is_small(value: Any) -> bool:
    if isinstance(value, tuple):
        return len(value) <= 4 and all(map(is_small, value))
    if isinstance(value, int):
        return abs(value) < 10**18
    return isinstance(value, float) or isinstance(value, str) and len(value) <= 12


def small_variables(frame: FrameType, line: int) -> str:
    """Those that the line names come first, then the newest."""
    scope = {**frame.f_globals, **frame.f_locals}
    named = re.findall(r"[^\W\d]\w*", linecache.getline(judge_driver.SOURCE, line))
    names = dict.fromkeys([*named, *reversed(list(frame.f_locals))])
    small = [name for name in names if name[0] not in "_." and is_small(scope.get(name))]
    return ", ".join(f"{name}={scope[name]!r}" for name in small[:MAX_VARIABLES])


def comprehension_variables() -> set[tuple[int, str]]:
    """From Python 3.12 on, they stand among the variables of the function around them."""
    tree = ast.parse("".join(linecache.getlines(judge_driver.SOURCE)))
    return {
        (line, name.id)
        for node in ast.walk(tree)
        if isinstance(node, COMPREHENSIONS)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        for part in node.generators
        for name in ast.walk(part.target)
        if isinstance(name, ast.Name)
    }


class Log:
    """Keeps every change until half its room is used, and ever fewer after that."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.count = 0
        self.steps = 0
        self.cells = 0
        self.skipped: dict[str, tuple[int, Any]] = {}
        atexit.register(self.finish)

    def stride(self) -> int:
        used = max(self.steps / MAX_STEPS, self.cells / MAX_CELLS)
        return 1 if used < 0.5 else 2 ** min(60, 1 + int(40 * (used - 0.5)))

    def add(self, name: str, value: list | str, frame: FrameType, line: int) -> None:
        self.count += 1
        self.skipped.pop(name, None)
        if self.count % self.stride() == 0:
            self.write(name, value, line, small_variables(frame, line))
        else:
            self.skipped[name] = (line, value)

    def finish(self) -> None:
        for name, (line, value) in self.skipped.items():
            self.write(name, value, line, "")

    def write(self, name: str, value: list | str, line: int, variables: str) -> None:
        board, text = None, ""
        if isinstance(value, str):
            text = value[:2000]
        else:
            rows = [[spelt(cell) for cell in row][: width_of(row)] for row in value]
            width = max(map(len, rows))
            board = [row + [""] * (width - len(row)) for row in rows]
        self.steps += 1
        self.cells += len(board) * len(board[0]) if board else len(text)
        self.say(name=name, line=line, variables=variables, count=self.count, board=board, text=text)

    def say(self, **fields: object) -> None:
        self.file.write(json.dumps(fields).encode() + b"\n")


class Watcher:
    def __init__(self, words: list[str], log: Log) -> None:
        self.sizes = {word for word in words if word[0].isdigit()}
        self.watches_all = "*" in words
        self.names = [word for word in words if word not in self.sizes and word != "*"]
        self.log = log
        self.shadowed = comprehension_variables()
        # What each name last stood for, which a function may change under another name.
        self.objects: dict[str, Any] = {}
        # Rows for a board, and text for anything else.
        self.copies: dict[str, list | str] = {}

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Callable | None:
        code = frame.f_code
        is_comprehension = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != judge_driver.SOURCE or is_comprehension:
            return None
        line = frame.f_lineno or 1

        def on_line(frame: FrameType, event: str, argument: Any) -> Callable:
            nonlocal line
            try:
                self.look(frame, line)
            except Exception:
                # It would end the tracing, and go on into the program.
                self.log.say(is_cut=True)
            line = frame.f_lineno or line
            return on_line

        return on_line

    def look(self, frame: FrameType, line: int) -> None:
        scope = {
            name: value
            for name, value in frame.f_locals.items()
            if not {(line, name), (frame.f_lineno, name)} <= self.shadowed
        }
        if self.watches_all:
            self.objects.update((name, value) for name, value in scope.items() if name[0] not in "_." and is_data(value))
        elif self.names:
            self.find_named(scope, frame)
        else:
            self.find_boards(scope)
        for name, value in list(self.objects.items()):
            self.log_if_changed(name, plain(value), frame, line)

    def log_if_changed(self, name: str, value: Any, frame: FrameType, line: int) -> None:
        is_one_row = isinstance(value, SEQUENCES) and len(value) > 0 and isinstance(value[0], SCALARS)
        if is_one_row and name in self.names and not size_of(value):
            value = [value]
        size = size_of(value)
        copy: list | str
        if size and max(size) > MAX_SIDE:
            self.log.say(too_large=name)
            os._exit(0)
        elif size and all(isinstance(row, (*SEQUENCES, str)) for row in value):
            rows = value if type(value) is list else list(value)
            if rows == self.copies.get(name):
                return
            copy = [row.copy() if hasattr(row, "copy") else row for row in rows]
        else:
            is_long = isinstance(value, SEQUENCES) and len(value) > MAX_ITEMS
            copy = written(list(value)[:MAX_ITEMS] if is_long else value)
            if copy == self.copies.get(name):
                return
        self.copies[name] = copy
        self.log.add(name, copy, frame, line)

    def find_named(self, scope: dict[str, Any], frame: FrameType) -> None:
        for name in self.names:
            first, *attributes = name.split(".")
            holder = scope if first in frame.f_locals else frame.f_globals
            try:
                value = holder[first]
                for attribute in attributes:
                    value = getattr(value, attribute)
            except (KeyError, AttributeError):
                continue
            self.objects[name] = value

    def find_boards(self, scope: dict[str, Any]) -> None:
        for name, value in scope.items():
            if not isinstance(value, list) and getattr(type(value), "__name__", "") != "ndarray":
                continue
            if name not in self.objects and any(value is known for known in self.objects.values()):
                continue
            size = size_of(plain(value))
            if size and (not self.sizes or "{}x{}".format(*size) in self.sizes):
                self.objects[name] = value


def log_the_crash(file: BinaryIO) -> None:
    def on_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        innermost = None
        while trace:
            if trace.tb_frame.f_code.co_filename == judge_driver.SOURCE:
                innermost = trace
            trace = trace.tb_next
        if innermost:
            Log(file).say(crash=small_variables(innermost.tb_frame, innermost.tb_lineno))

    sys.excepthook = on_crash


def start(words: list[str], file: BinaryIO) -> None:
    set_limit = sys.setrecursionlimit
    set_limit(sys.getrecursionlimit() + HEADROOM)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(limit + HEADROOM))  # noqa: B010
    watcher = Watcher(words, Log(file))
    threading.settrace(watcher.on_call)
    sys.settrace(watcher.on_call)
