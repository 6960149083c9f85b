"""Logs each change of some variables, for a replay of a program that prints nothing.

The words of the task are the variables' names. With none, every two-dimensional list is watched,
or only those of a size that a word such as 12x6 gives.

A line of the log is a JSON object: `name`, the `line` that changed it, the small `variables` in
scope, the `count` of changes so far, and the value as a `board` of rows or else as `text`.
"""

from __future__ import annotations

import atexit
import copy
import json
import linecache
import re
import sys
import threading
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any, BinaryIO

import judge_driver

MAX_STEPS = 19_000
MAX_CELLS = 2_000_000
MAX_SIDE = 500
MAX_VARIABLES = 8
SEQUENCES = (list, tuple, deque, bytearray)
SCALARS = (int, float, str, bool, type(None))


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "ndim") and hasattr(value, "tolist") else value


def size_of(value: Any) -> tuple[int, int] | None:
    """The rows and columns of a two-dimensional list, judged by its first and last rows."""
    if not isinstance(value, (list, tuple, deque)) or not value:
        return None
    first, last = value[0], value[-1]
    if not isinstance(first, (*SEQUENCES, str)) or not isinstance(last, (*SEQUENCES, str)):
        return None
    if not first or len(first) != len(last) or not isinstance(first[0], SCALARS):
        return None
    is_one_row_of_letters = isinstance(first, str) and len(first) == 1
    return None if is_one_row_of_letters else (len(value), len(first))


def copied(value: Any) -> Any:
    if type(value) is list and size_of(value):
        return [copy.copy(row) for row in value]
    try:
        # An object with no equality of its own would differ from every copy.
        is_container = isinstance(value, (*SEQUENCES, dict, set))
        return copy.deepcopy(value) if is_container else value
    except Exception:
        return value


def spelt(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, bool) else cell)


def as_board(value: Any) -> list[list[str]] | None:
    if not size_of(value):
        is_one_row = isinstance(value, SEQUENCES) and all(isinstance(v, SCALARS) for v in value)
        value = [value] if is_one_row and value else None
    if not value or not all(isinstance(row, (*SEQUENCES, str)) for row in value):
        return None
    width = max(map(len, value))
    if max(len(value), width) > MAX_SIDE:
        return None
    return [[*map(spelt, row), *[""] * (width - len(row))] for row in value]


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
    small = [name for name in names if name[0] != "_" and is_small(scope.get(name))]
    return ", ".join(f"{name}={scope[name]!r}" for name in small[:MAX_VARIABLES])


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

    def add(self, name: str, value: Any, frame: FrameType, line: int) -> None:
        self.count += 1
        self.skipped.pop(name, None)
        if self.count % self.stride() == 0:
            self.write(name, value, line, small_variables(frame, line))
        else:
            self.skipped[name] = (line, value)

    def finish(self) -> None:
        for name, (line, value) in self.skipped.items():
            self.write(name, value, line, "")

    def write(self, name: str, value: Any, line: int, variables: str) -> None:
        board = as_board(value)
        text = "" if board else repr(value)[:2000]
        self.steps += 1
        self.cells += sum(map(len, board)) if board else len(text)
        step = {"name": name, "line": line, "variables": variables, "count": self.count}
        self.file.write(json.dumps({**step, "board": board, "text": text}).encode() + b"\n")


class Watcher:
    def __init__(self, words: list[str], log: Log) -> None:
        self.sizes = {word for word in words if word[0].isdigit()}
        self.names = [word for word in words if word not in self.sizes]
        self.log = log
        # What each name last stood for, which a function may change under another name.
        self.objects: dict[str, Any] = {}
        self.copies: dict[str, Any] = {}

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Callable | None:
        code = frame.f_code
        is_comprehension = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != judge_driver.SOURCE or is_comprehension:
            return None
        line = frame.f_lineno or 1

        def on_line(frame: FrameType, event: str, argument: Any) -> Callable:
            nonlocal line
            self.look(frame, line)
            line = frame.f_lineno or line
            return on_line

        return on_line

    def look(self, frame: FrameType, line: int) -> None:
        if self.names:
            self.find_named(frame)
        else:
            self.find_boards(frame.f_locals)
        for name, value in list(self.objects.items()):
            value = plain(value)
            if name not in self.copies or self.has_changed(name, value):
                self.copies[name] = copied(value)
                self.log.add(name, self.copies[name], frame, line)

    def has_changed(self, name: str, value: Any) -> bool:
        try:
            return value is not self.copies[name] and bool(value != self.copies[name])
        except ValueError:  # A list of NumPy's rows has no one answer.
            return repr(value) != repr(self.copies[name])

    def find_named(self, frame: FrameType) -> None:
        local = frame.f_locals
        for name in self.names:
            if name in local:
                self.objects[name] = local[name]
            elif name in frame.f_globals:
                self.objects[name] = frame.f_globals[name]

    def find_boards(self, scope: dict[str, Any]) -> None:
        for name, value in list(scope.items()):
            if not isinstance(value, list) and getattr(type(value), "__name__", "") != "ndarray":
                continue
            if any(value is known for known in self.objects.values()):
                continue
            size = size_of(plain(value))
            if size and (not self.sizes or "{}x{}".format(*size) in self.sizes):
                self.objects[name] = value


def start(words: list[str], file: BinaryIO) -> None:
    watcher = Watcher(words, Log(file))
    threading.settrace(watcher.on_call)
    sys.settrace(watcher.on_call)
