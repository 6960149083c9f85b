"""Runs solution.py as judge_driver.py does, and logs what GRID_JUDGE_TRACE asks for.

profile        a line for each sample: the program's own lines on the stack, the innermost first
prints         a line for each write to stdout: the line that wrote, and how many line ends
watch NAME...  see judge_watch.py

The log is written as it goes, since the program may be killed.
"""

from __future__ import annotations

import os
import sys
import threading
import time
from types import FrameType
from typing import BinaryIO

import judge_driver

INTERVAL_SECONDS = 0.002
MAX_FRAMES = 200


def own_lines(frame: FrameType | None) -> list[int]:
    lines: list[int] = []
    while frame is not None and len(lines) < MAX_FRAMES:
        if frame.f_code.co_filename == judge_driver.SOURCE and frame.f_lineno:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    return lines


def sample(log: BinaryIO) -> None:
    while True:
        time.sleep(INTERVAL_SECONDS)
        for frame in sys._current_frames().values():
            # A thread that only waits for another is not where the time goes.
            is_waiting = frame.f_code.co_filename == threading.__file__
            if not is_waiting and (lines := own_lines(frame)):
                log.write(f"{' '.join(map(str, lines))}\n".encode())


def profile(log: BinaryIO) -> None:
    sys.setswitchinterval(INTERVAL_SECONDS)
    threading.Thread(target=sample, args=[log], daemon=True).start()


def prints(log: BinaryIO) -> None:
    real_write = sys.stdout.write

    def write(text: str) -> int:
        lines = own_lines(sys._getframe(1)) or [0]
        line_ends = text.count("\n")
        log.write(f"{lines[0]} {line_ends}\n".encode())
        return real_write(text)

    setattr(sys.stdout, "write", write)  # noqa: B010


def main() -> None:
    task, *names = os.environ["GRID_JUDGE_TRACE"].split()
    log = open(os.environ["GRID_JUDGE_TRACE_FILE"], "wb", buffering=0)
    code = judge_driver.load()
    if task == "profile":
        profile(log)
    elif task == "prints":
        prints(log)
    else:
        import judge_watch

        judge_watch.start(names, log)
    judge_driver.run(code, sys.argv[1], sys.argv[2:])


this_module = sys.modules[__name__]  # Kept alive while the solution takes its name.
main()
