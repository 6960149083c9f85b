"""Serves warm runs: each in a forked child or, with no fork, in an interpreter started early.

Takes the kind of program, the standard modules to import ahead, and the folder of the streams.
"""

import _signal  # type: ignore[import-not-found]  # `signal` would bring `enum` into every start.
import atexit
import gc
import os
import sys

import judge_driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

KIND, MODULES, FOLDER = sys.argv[1:4]
# These act when they are imported, or do not survive a fork.
NOT_AHEAD = {"", "this", "antigravity", "turtle", "tkinter", "faulthandler", "logging"}
# Kept alive while the solution takes the name `__main__`.
THIS_MODULE = sys.modules[__name__]


def prepare() -> "CodeType":
    own = {"function": ["json"], "generator": ["judge_draws"]}.get(KIND, [])
    for name in [*MODULES.split(","), *own]:
        if name not in NOT_AHEAD:
            try:
                __import__(name)
            except ImportError:
                pass
    return judge_driver.load()


def redirect() -> None:
    for descriptor, name in enumerate(("in", "out", "err")):
        flags = (os.O_WRONLY if descriptor else os.O_RDONLY) | getattr(os, "O_BINARY", 0)
        opened = os.open(os.path.join(FOLDER, name), flags)
        os.dup2(opened, descriptor)
        os.close(opened)
    streams = {
        "stdin": open(0, encoding="utf-8", errors="surrogateescape", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False),
        "stderr": open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def edited() -> "CodeType | None":
    """The text to run in place of the source, if there is one. Its time starts to run out."""
    path = os.path.join(FOLDER, "edit")
    if not os.path.exists(path):
        return None
    with open(path, encoding="utf-8") as file:
        seconds = float(file.readline())
        code = compile(file.read(), judge_driver.SOURCE, "exec", dont_inherit=True)
    if hasattr(_signal, "setitimer"):
        _signal.setitimer(_signal.ITIMER_PROF, seconds)
    return code


def play(code: "CodeType", request: str) -> int:
    """Does what the interpreter does from start to exit, and returns its status."""
    redirect()
    status = 0
    try:
        judge_driver.run(edited() or code, KIND, request.split("\t") if request else [])
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code
        elif stop.code is not None:
            print(stop.code, file=sys.stderr)
            status = 1
    except BaseException:
        sys.excepthook(*sys.exc_info())
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    # Files of the program's own are flushed as they are dropped.
    for name in ("__main__", "solution"):
        if sys.modules.get(name) not in (None, THIS_MODULE):
            sys.modules[name].__dict__.clear()
    flush()
    return status


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()


def play_and_exit(code: "CodeType", request: str) -> None:
    status = 120
    try:
        status = play(code, request)
    finally:
        os._exit(status)


def next_request() -> "str | None":
    """Unbuffered, so that a child inherits nothing half read."""
    line = b""
    while not line.endswith(b"\n"):
        more = os.read(0, 1 << 16)
        if not more:
            return None
        line += more
    return line.decode().rstrip("\r\n")


def reply(status: int, peak: int) -> None:
    os.write(1, f"#reply#{status} {peak}\n".encode())


def serve_by_forking() -> None:
    code = prepare()
    # Or each child's collector would touch, and so copy, every page.
    getattr(gc, "freeze", gc.collect)()
    reply(0, 0)
    while (request := next_request()) is not None:
        child = os.fork()
        if child == 0:
            play_and_exit(code, request)
        _, status, usage = os.wait4(child, 0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        reply(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128, peak)


def serve_by_standing_by() -> None:
    import subprocess

    def stand_by() -> "subprocess.Popen[bytes]":
        command = [sys.executable, "-X", "utf8", *sys.argv, "once"]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)

    waiting = [stand_by(), stand_by()]
    reply(0, 0)
    while (request := next_request()) is not None:
        child = waiting.pop(0)
        waiting.append(stand_by())
        child.communicate(f"{request}\n".encode())
        reply(child.returncode, 0)


def main() -> None:
    if sys.argv[4:] == ["once"]:
        code = prepare()
        if (request := next_request()) is not None:
            play_and_exit(code, request)
    elif hasattr(os, "fork") and "GRID_JUDGE_NO_FORK" not in os.environ:
        serve_by_forking()
    else:
        serve_by_standing_by()


main()
