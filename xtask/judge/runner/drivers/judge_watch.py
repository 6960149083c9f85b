"""What an instrumented copy of a program calls. Java's and C++'s drivers do the same.

After a statement, the copy calls `at` with its line and the variables for its caption. It then calls
`look` for each variable that may have changed, with the indices of the cell if those are known.

A line of the log is a JSON object, with a `line` and the `caption` variables. With nothing else, that
line was reached. A change also has the variable's `key` and `shape`, and then its `text`, or else
`runs` of equal cells as [row, column, count, value] and the cell that was stored `at`. Past so many
changes of a variable, only its last state is logged, with the number `skipped`.
"""

from __future__ import annotations

import atexit
import itertools
import json
import os
import re
import sys
from collections import deque
from types import ModuleType, TracebackType
from typing import Any

import judge_driver

# What a statement does to a variable that it is looked at after.
HANDED, REFERENCED, STORED = range(3)
MAX_CHANGES = 20_000
MAX_ITEMS = 200
MAX_CAPTION_ITEMS = 8
MAX_CAPTION_WIDTH = 40
# The frames that watching takes, on top of the program's own.
HEADROOM = 80
SEQUENCES = (list, tuple, deque, bytearray)
SCALARS = (int, float, str, type(None))

TASK = os.environ["GRID_JUDGE_TRACE"]
LOG = open(os.environ["GRID_JUDGE_TRACE_FILE"], "wb", buffering=0)


def log(**fields: object) -> None:
    LOG.write(json.dumps(fields).encode() + b"\n")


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


def spelt(cell: Any) -> str:
    if isinstance(cell, str):
        return cell.rstrip("\n")
    return written(int(cell) if isinstance(cell, bool) else cell)


def is_data(value: Any) -> bool:
    return not callable(value) and not isinstance(value, ModuleType) and not hasattr(value, "__next__")


def caption_of(pairs: Any) -> str:
    few = [(name, value) for name, value in pairs if is_data(value) and not is_long(value)]
    texts = [(name, written(value)) for name, value in few]
    return ", ".join(f"{name}={text}" for name, text in dict(texts).items() if len(text) <= MAX_CAPTION_WIDTH)


def is_long(value: Any) -> bool:
    return isinstance(value, (*SEQUENCES, set, dict)) and len(value) > MAX_CAPTION_ITEMS


def shape_of(value: Any) -> str:
    if not isinstance(value, (list, bytearray)) or not value:
        return "text"
    first = value[0]
    if isinstance(first, SEQUENCES) or isinstance(first, str) and len(first) > 1:
        return "board" if isinstance(value[-1], (*SEQUENCES, str)) else "text"
    return "row" if isinstance(first, SCALARS) else "text"


def cells_of(row: Any) -> list:
    """A copy that later changes cannot reach."""
    if not isinstance(row, (*SEQUENCES, str)):
        return [written(row)]
    if isinstance(row, str):
        return list(row.rstrip("\n"))
    return [cell if isinstance(cell, SCALARS) else written(cell) for cell in row]


def runs_of(number: int, old: list, new: list) -> list:
    """From the first cell of a row that differs to the last."""
    new = new + [""] * (len(old) - len(new))
    differing = [col for col, cell in enumerate(new) if col >= len(old) or old[col] != cell]
    if not differing:
        return []
    runs, col = [], differing[0]
    for cell, same in itertools.groupby(new[col : differing[-1] + 1]):
        count = len(list(same))
        runs.append([number, col, count, spelt(cell)])
        col += count
    return runs


def index_into(items: Any, index: Any) -> int | None:
    is_valid = isinstance(index, int) and isinstance(items, (*SEQUENCES, str)) and -len(items) <= index < len(items)
    return index % len(items) if is_valid else None


class Variable:
    """One that has been looked at, in one shape, as it was last seen."""

    def __init__(self, key: str, shape: str) -> None:
        self.key = key
        self.shape = shape
        self.value: Any = None
        self.text: str | None = None
        self.rows: list[list] = []
        # After `[[0] * m] * n`, a store changes every row.
        self.shares_rows = False
        self.changes = 0

    def change(self, value: Any, effect: int, indices: tuple) -> dict | None:
        is_same_object, self.value = value is self.value, value
        if self.shape != "text":
            return self.change_of_cells(effect, indices if self.shape == "board" else (0, *indices), is_same_object)
        if effect == HANDED and self.text is not None and isinstance(value, SCALARS):
            return None
        before, self.text = self.text, written(value)
        return {"text": self.text} if effect == STORED or self.text != before else None

    def change_of_cells(self, effect: int, indices: tuple, is_same_object: bool) -> dict | None:
        rows = self.value if self.shape == "board" else [self.value]
        row = index_into(rows, indices[0]) if indices else None
        col = index_into(rows[row], indices[1]) if row is not None and len(indices) > 1 else None
        if row is None or not is_same_object or self.shares_rows or len(rows) != len(self.rows):
            runs = self.update_all(rows)
        elif col is None or len(rows[row]) != len(self.rows[row]):
            runs = self.update(row, rows[row])
        else:
            [cell] = cells_of([rows[row][col]])
            runs = [[row, col, 1, spelt(cell)]] if cell != self.rows[row][col] else []
            self.rows[row][col] = cell
        if effect == STORED and row is not None and col is not None:
            return {"runs": runs or [[row, col, 1, spelt(rows[row][col])]], "at": [row, col]}
        return {"runs": runs} if runs or effect == STORED else None

    def update_all(self, rows: Any) -> list:
        self.shares_rows = len(set(map(id, rows))) < len(rows)
        self.rows += [[] for _ in range(len(rows) - len(self.rows))]
        now = itertools.chain(rows, itertools.repeat([], len(self.rows) - len(rows)))
        runs = [run for number, row in enumerate(now) for run in self.update(number, row)]
        del self.rows[len(rows) :]
        return runs

    def update(self, number: int, row: Any) -> list:
        if row == self.rows[number]:
            return []
        old, self.rows[number] = self.rows[number], cells_of(row)
        return runs_of(number, old, self.rows[number])

    def log_the_last_state(self) -> None:
        if self.changes > MAX_CHANGES:
            runs = [run for number, row in enumerate(self.rows) for run in runs_of(number, [], row)]
            state: dict[str, Any] = {"text": self.text} if self.shape == "text" else {"runs": runs}
            log(line=0, caption="", key=self.key, shape=self.shape, skipped=self.changes - MAX_CHANGES - 1, **state)


VARIABLES: dict[tuple[str, str], Variable] = {}


class at:
    """Takes the line, and then names and values in turn."""

    reached = 0

    def __init__(self, line: int, *mentioned: Any) -> None:
        self.line = line
        self.mentioned = mentioned

    def caption(self) -> str:
        return caption_of(zip(self.mentioned[::2], self.mentioned[1::2]))

    def reach(self) -> bool:
        at.reached += 1
        if at.reached <= MAX_CHANGES:
            log(line=self.line, caption=self.caption())
        return True

    def look(self, key: str, value: Any, effect: int, *indices: Any) -> at:
        if type(value).__name__ == "ndarray":
            value = value.tolist()
        shape = shape_of(value)
        if isinstance(value, list) and not value:
            shape = next((other for other in ("board", "row") if (key, other) in VARIABLES), shape)
        if shape != "board" and TASK == "watch boards" or not is_data(value):
            return self
        variable = VARIABLES.get((key, shape)) or VARIABLES.setdefault((key, shape), Variable(key, shape))
        change = variable.change(value, effect, indices)
        if change:
            variable.changes += 1
            if variable.changes <= MAX_CHANGES:
                log(line=self.line, caption=self.caption(), key=key, shape=shape, **change)
        return self


def after(value: Any, _report: at) -> Any:
    return value


def finish() -> None:
    """An array may have been changed under another name since it was last looked at."""
    for variable in list(VARIABLES.values()):
        if shape_of(variable.value) == variable.shape != "text":
            at(0).look(variable.key, variable.value, HANDED)
        variable.log_the_last_state()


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
        log(line=innermost.tb_lineno, caption=caption_of(named))


def start() -> None:
    set_limit = sys.setrecursionlimit
    set_limit(sys.getrecursionlimit() + HEADROOM)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(limit + HEADROOM))  # noqa: B010
    atexit.register(finish)


if TASK == "crash":
    sys.excepthook = log_the_crash
else:
    start()
