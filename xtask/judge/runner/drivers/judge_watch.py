"""What an instrumented copy of a program calls. Java's and C++'s drivers do the same.

The driver holds on to each watched array or object, and compares it with its last copy after every
statement that may store. So it does not matter under which name, or in which function, it is changed.
A library that sorts calls back into the program with its work half done, so `pause` comes before such a
statement, and nothing is compared until that has ended.

After a statement, the copy calls `at` with its line, the number that `enter` gave the running call, and
the variables for a caption. It passes each variable that the statement names to `see`, or to `hold` if
only arrays are watched, and finishes with `end`. A store is written `into(call, row)[index(i)] = value`,
which tells of it even if the value stays the same.

A line of the log has these fields, with tabs between them:

    cells, stored    key, `row` or `board`, row, column, count, value: equal cells, side by side
    made             the same, where the variable is another array than it was
    text, assigned   key, the call that the variable belongs to or 0, value
    step             line, call, 1 if it reads input, caption: the statement that made the changes above
    late             key: the array is no longer compared after every statement
    stopped          only the last state follows, as a step of line 0
"""

from __future__ import annotations

import atexit
import itertools
import os
import re
import sys
from collections import deque
from time import perf_counter
from types import ModuleType, TracebackType
from typing import Any

import judge_driver

MAX_STEPS = 60_000
# Comparing one array may take so long at first, and so much more for each statement, up to a limit.
FIRST_SECONDS, SECONDS_EACH, MAX_SECONDS = 1.0, 60e-6, 5.0
MAX_ITEMS = 200
MAX_CAPTION_ITEMS = 8
MAX_CAPTION_WIDTH = 40
# The frames that watching takes, on top of the program's own.
HEADROOM = 80
SEQUENCES = (list, bytearray, tuple, deque)
SCALARS = (int, bool, float, str, type(None))

LOG = open(os.environ["GRID_JUDGE_TRACE_FILE"], "w", encoding="utf-8", errors="replace")


def log(*fields: object) -> None:
    LOG.write("\t".join(str(field).replace("\t", " ").replace("\n", " ") for field in fields) + "\n")


def written(value: Any, depth: int = 0) -> str:
    """As `repr`, but an object has its fields and no address, and nothing is endless."""
    if isinstance(value, int) and value.bit_length() > 4000:
        return f"<{value.bit_length()} bits, ...{value % 10**9}>"
    if isinstance(value, SCALARS):
        return repr(value)
    if depth > 3:
        return "..."
    if isinstance(value, (*SEQUENCES, set, frozenset, dict)):
        items = [written(item, depth + 1) for item in itertools.islice(value, MAX_ITEMS)]
        if isinstance(value, dict):
            items = [f"{key}: {written(item, depth + 1)}" for key, item in zip(items, value.values())]
        elif not isinstance(value, SEQUENCES):
            items.sort()
        brackets = "({})" if isinstance(value, tuple) else "[{}]" if isinstance(value, SEQUENCES) else "{{{}}}"
        return brackets.format(", ".join(items + ["..."] * (len(value) > MAX_ITEMS)))
    if type(value).__module__ in ("__main__", "solution"):
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        fields = ", ".join(f"{name}={written(getattr(value, name, None), depth + 1)}" for name in names)
        return f"{type(value).__name__}({fields})"
    return re.sub(r" at 0x\w+", "", repr(value))


def is_data(value: Any) -> bool:
    return not callable(value) and not isinstance(value, ModuleType) and not hasattr(value, "__next__")


def caption_of(pairs: Any) -> str:
    few = [(name, value) for name, value in pairs if is_data(value) and not is_long(value)]
    texts = [(name, written(value)) for name, value in few]
    return ", ".join(f"{name}={text}" for name, text in dict(texts).items() if len(text) <= MAX_CAPTION_WIDTH)


def is_long(value: Any) -> bool:
    return isinstance(value, (*SEQUENCES, set, dict)) and len(value) > MAX_CAPTION_ITEMS


def is_array(value: Any) -> bool:
    return isinstance(value, (list, bytearray)) or type(value).__name__ == "ndarray" and value.ndim > 0


class Written(str):
    """The copy of an object. It stands on the left of `==`, so that the object's own is never called."""

    def __eq__(self, other: object) -> bool:
        return str(self) == (str(other) if isinstance(other, Written) else written(other))


def frozen(value: Any, depth: int = 0) -> Any:
    """An equal copy that later changes cannot reach."""
    if isinstance(value, SCALARS):
        return value
    if type(value) not in SEQUENCES or depth > 2:
        return Written(written(value))
    if set(map(type, value)).issubset(SCALARS):
        return type(value)(value)
    return type(value)(frozen(item, depth + 1) for item in value)


def cells_of(row: Any) -> list:
    if type(row) is str:
        return list(row.rstrip("\n"))
    return list(row) if isinstance(row, SEQUENCES) else [row]


class Held:
    """What a declaration refers to, and the copy of that which the log has."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.value: Any = None
        self.seconds = 0.0
        self.is_late = False

    def compare(self) -> None:
        raise NotImplementedError

    def compare_if_there_is_time(self) -> None:
        if self.seconds <= min(FIRST_SECONDS + State.looks * SECONDS_EACH, MAX_SECONDS):
            start = perf_counter()
            self.compare()
            self.seconds += perf_counter() - start
        elif not self.is_late:
            self.is_late = True
            log("late", self.key)


class Text(Held):
    call = 0
    copy = ""

    def compare(self) -> None:
        if not isinstance(self.value, SCALARS):
            self.update(self.call, is_assigned=False)

    def update(self, call: int, is_assigned: bool) -> None:
        before = (self.call, self.copy)
        self.call, self.copy = call, written(self.value)
        if State.steps < MAX_STEPS and (is_assigned or (self.call, self.copy) != before):
            log("assigned" if is_assigned else "text", self.key, self.call, self.copy)
            State.has_changes = True


class Array(Held):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.copy: list = []

    def rows(self) -> list:
        value: Any = self.value if isinstance(self.value, SEQUENCES) else self.value.tolist()
        first = value[0] if value else None
        self.shape = "board" if isinstance(first, SEQUENCES) or isinstance(first, str) and len(first) > 1 else "row"
        return value if self.shape == "board" else [value]

    def row_number(self, row: Any) -> int | None:
        return next((number for number, own in enumerate(self.rows()) if own is row), None)

    def log(self, kind: str, row: int, col: int, count: int, cell: Any) -> None:
        text = str(cell).rstrip("\n") if isinstance(cell, str) else written(int(cell) if isinstance(cell, bool) else cell)
        log(kind, self.key, self.shape, row, col, count, text)
        State.has_changes = True

    def note_store(self, row: Any, col: Any) -> None:
        number = self.row_number(row) if isinstance(row, (list, bytearray)) else None
        if number is None or number >= len(self.copy) or type(self.copy[number]) is not type(row):
            return
        if isinstance(col, int) and -len(row) <= col < len(row) == len(self.copy[number]):
            self.copy[number][col] = frozen(row[col], 1)
            self.log("stored", number, col % len(row), 1, row[col])

    def compare(self, kind: str = "cells") -> None:
        rows = self.rows()
        if self.copy == rows:
            return
        pairs = list(itertools.zip_longest(self.copy, rows, fillvalue=()))
        self.copy = [old if old == row else self.changed_row(kind, number, old, row) for number, (old, row) in enumerate(pairs)]
        del self.copy[len(rows) :]

    def changed_row(self, kind: str, number: int, old: Any, row: Any) -> Any:
        """Logs the cells that differ, and returns the row's new copy."""
        copy, col = frozen(row), 0
        cells = itertools.zip_longest(cells_of(old), cells_of(copy), fillvalue="")
        for (before, cell), alike in itertools.groupby(cells):
            count = len(list(alike))
            if not before == cell:
                self.log(kind, number, col, count, cell)
            col += count
        return copy


class State:
    calls = looks = steps = reached = 0
    has_changes = False
    paused_call: int | None = None


ARRAYS: dict[str, Array] = {}
TEXTS: dict[str, Text] = {}
# The call, the row and the index of each store whose statement has not ended.
STORES: list[list] = []


def enter() -> int:
    State.calls += 1
    return State.calls


def pause(call: int) -> None:
    if State.paused_call is None:
        State.paused_call = call


def into(call: int, row: Any) -> Any:
    STORES.append([call, row, ...])
    return row


def index(col: Any) -> Any:
    store = next(store for store in reversed(STORES) if store[2] is ...)
    store[2] = col
    return col


class at:
    """Takes the line, the call, and then names and values in turn."""

    def __init__(self, line: int, call: int, *mentioned: Any) -> None:
        self.line = line
        self.call = call
        self.mentioned = mentioned

    def log(self, reads: int) -> None:
        log("step", self.line, self.call, reads, caption_of(zip(self.mentioned[::2], self.mentioned[1::2])))
        LOG.flush()
        State.has_changes = False

    def reach(self) -> bool:
        State.reached += 1
        if State.reached <= MAX_STEPS and State.steps < MAX_STEPS:
            self.log(0)
        return True

    def hold(self, key: str, value: Any) -> at:
        array = ARRAYS.get(key)
        if not is_array(value) or array and array.value is value:
            return self
        if not array and any(own.value is value or own.row_number(value) is not None for own in ARRAYS.values()):
            return self
        array = ARRAYS.setdefault(key, Array(key))
        array.value = value
        TEXTS.pop(key, None)
        if State.steps < MAX_STEPS:
            array.compare("made")
        return self

    def see(self, key: str, value: Any, call: int, is_assigned: bool) -> at:
        if is_array(value) or not is_data(value):
            return self.hold(key, value)
        ARRAYS.pop(key, None)
        text = TEXTS.setdefault(key, Text(key))
        text.value = value
        text.update(call, is_assigned)
        return self

    def end(self, reads: int) -> None:
        stores = []
        while STORES and STORES[-1][0] >= self.call and STORES[-1][2] is not ...:
            stores.append(STORES.pop())
        if State.steps >= MAX_STEPS:
            return
        if State.paused_call == self.call:
            State.paused_call = None
        State.looks += 1
        for array in ARRAYS.values():
            for _, row, col in stores:
                array.note_store(row, col)
            if State.paused_call is None:
                array.compare_if_there_is_time()
        if State.paused_call is None:
            for text in TEXTS.values():
                text.compare_if_there_is_time()
        if State.has_changes:
            self.log(reads)
            State.steps += 1


def after(value: Any, _report: None) -> Any:
    return value


def finish() -> None:
    if State.steps >= MAX_STEPS:
        log("stopped")
    for key, text in TEXTS.items():
        log("text", key, text.call, written(text.value))
    for array in ARRAYS.values():
        array.compare()
    at(0, 0).log(0)


def log_the_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """The variables that the crashing line names."""
    innermost = None
    while trace:
        if trace.tb_frame.f_code.co_filename == judge_driver.SOURCE:
            innermost = trace
        trace = trace.tb_next
    if innermost:
        with open(judge_driver.SOURCE, encoding="utf-8") as source:
            code = source.read().split("\n")[innermost.tb_lineno - 1]
        scope = {**innermost.tb_frame.f_globals, **innermost.tb_frame.f_locals}
        named = [(name, scope[name]) for name in re.findall(r"[^\W\d]\w*", code) if name in scope]
        at(innermost.tb_lineno, 0, *itertools.chain(*named)).log(0)


if os.environ["GRID_JUDGE_TRACE"] == "crash":
    sys.excepthook = log_the_crash
else:
    set_limit = sys.setrecursionlimit
    set_limit(sys.getrecursionlimit() + HEADROOM)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(limit + HEADROOM))  # noqa: B010
    atexit.register(finish)
