"""Runs solution.py as judge_driver.py does, and logs what GRID_JUDGE_TRACE asks for.

profile        the stack of each thread every few milliseconds, as faulthandler writes it
lines          the number of each line, when it first runs. Whenever the count of lines run has
               doubled it writes `again`, and then `late` and the number of each line anew.
crash          the variables at a crash, as judge_watch.py logs them

The log is written as it goes, since the program may be killed.
"""

from __future__ import annotations

import faulthandler
import itertools
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import FrameType
from typing import BinaryIO

import judge_driver

INTERVAL_SECONDS = 0.002
MAX_FRAMES = 100
FIRST_ROUND = 1024


def sample(log: BinaryIO) -> None:
    while True:
        time.sleep(INTERVAL_SECONDS)
        for frame in sys._current_frames().values():
            stack = [
                f'  File "{outer.f_code.co_filename}", line {line}\n'
                for outer, line in itertools.islice(traceback.walk_stack(frame), MAX_FRAMES)
            ]
            log.write("".join(["(most recent call first)\n", *stack]).encode())


def profile(log: BinaryIO) -> None:
    if sys.implementation.name == "pypy":
        # PyPy's faulthandler knows functions, and not lines.
        sys.setswitchinterval(INTERVAL_SECONDS)
        threading.Thread(target=sample, args=[log], daemon=True).start()
    else:
        # Its thread needs no lock, so it sees a slow line itself, and not the jump that follows.
        faulthandler.dump_traceback_later(INTERVAL_SECONDS, repeat=True, file=log)


def lines(log: BinaryIO) -> None:
    seen: set[int] = set()
    prefix = ""
    passes = itertools.count(1)

    def on_event(frame: FrameType, event: str, argument: object) -> Callable | None:
        nonlocal prefix
        if frame.f_code.co_filename != judge_driver.SOURCE:
            return None
        count = next(passes)
        if count >= FIRST_ROUND and count & (count - 1) == 0:
            seen.clear()
            prefix = "late "
            log.write(b"again\n")
        if frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            log.write(f"{prefix}{frame.f_lineno}\n".encode())
        return on_event

    threading.settrace(on_event)
    sys.settrace(on_event)


def main() -> None:
    task = os.environ["GRID_JUDGE_TRACE"]
    log = open(os.environ["GRID_JUDGE_TRACE_FILE"], "wb", buffering=0)
    code = judge_driver.load()
    if task == "profile":
        profile(log)
    elif task == "lines":
        lines(log)
    else:
        import judge_watch  # noqa: F401
    judge_driver.run(code, sys.argv[1], sys.argv[2:])


this_module = sys.modules[__name__]  # Kept alive while the solution takes its name.
main()
