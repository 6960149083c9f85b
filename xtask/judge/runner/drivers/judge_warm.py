"""Serves warm runs in this one interpreter, and puts back what each has changed. See warm.rs.

Takes the kind of program, the standard modules to import ahead, and the folder of the streams.
"""

from __future__ import annotations

import _thread
import atexit
import builtins
import gc
import itertools
import os
import sys
from types import CodeType, ModuleType

import judge_driver

KIND, MODULES, FOLDER = sys.argv[1:4]
# These act when they are imported.
NOT_AHEAD = {"", "this", "antigravity", "turtle", "tkinter", "faulthandler", "logging"}
# Kept alive while the solution takes the name `__main__`.
THIS_MODULE = sys.modules[__name__]
BINARY = getattr(os, "O_BINARY", 0)
WRITING = os.O_WRONLY | os.O_RDWR
READING_EVENTS = {"os.listdir", "os.scandir"}
SYSTEM_EVENTS = ("os.", "subprocess.", "shutil.", "socket.", "ctypes.", "_winapi.", "winreg.")


class OutOfPasses(BaseException):
    """An edit has gone round its loops too often."""


class Streams:
    """The files of a run. The judge writes them anew or reads on, so they stay open."""

    def __init__(self) -> None:
        self.requests = open(os.dup(0), encoding="utf-8")
        self.replies = os.dup(1)
        # That of the first `os._exit` of a run, in whichever thread and even if it is caught.
        self.exit_status: int | None = None
        self.nothing = os.open(os.devnull, os.O_WRONLY)
        self.edit = open(os.path.join(FOLDER, "edit"), "rb", buffering=0)
        modes = {"in": os.O_RDONLY, "out": os.O_WRONLY | os.O_APPEND, "err": os.O_WRONLY | os.O_APPEND}
        self.files = [os.open(os.path.join(FOLDER, name), mode | BINARY) for name, mode in modes.items()]

    def attach(self) -> None:
        self.exit_status = None
        for descriptor, file in enumerate(self.files):
            os.dup2(file, descriptor)
        os.lseek(0, 0, os.SEEK_SET)
        streams = {
            "stdin": open(0, encoding="utf-8", errors="surrogateescape", closefd=False),
            "stdout": open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False),
            "stderr": open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False),
        }
        for name, stream in streams.items():
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def exit_at_once(self, status: int) -> None:
        """Stands in for `os._exit`, which loses whatever has not been flushed."""
        os.dup2(self.nothing, 1)
        if self.exit_status is None:
            self.exit_status = status
        raise SystemExit(status)

    def reply(self, text: str) -> None:
        os.write(self.replies, f"#reply#{text}\n".encode())


class Snapshot:
    """What a program may change of the interpreter, and of the modules that it names."""

    def __init__(self, names: list[str]) -> None:
        modules = [sys, builtins, *(sys.modules[name] for name in names if name in sys.modules)]
        self.scopes = [(vars(module), dict(vars(module))) for module in modules]
        self.loaded = set(sys.modules)
        self.path = list(sys.path)
        self.recursion_limit = sys.getrecursionlimit()
        self.digits = getattr(sys, "get_int_max_str_digits", lambda: None)()

    def is_the_programs(self, module: ModuleType) -> bool:
        """A package with no `__init__.py` has folders, and no file."""
        places = [getattr(module, "__file__", None) or "", *(getattr(module, "__path__", None) or [])]
        return any(place.startswith(self.path[0]) for place in places)

    def restore(self) -> None:
        for scope, saved in self.scopes:
            scope.update(saved)
            for name in scope.keys() - saved.keys():
                if not isinstance(scope[name], ModuleType):
                    del scope[name]
        for name in [name for name in sys.modules.keys() - self.loaded if self.is_the_programs(sys.modules[name])]:
            del sys.modules[name]
        sys.modules["__main__"] = THIS_MODULE
        sys.path[:] = self.path
        sys.setrecursionlimit(self.recursion_limit)
        if self.digits is not None:
            sys.set_int_max_str_digits(self.digits)
        _thread.stack_size(0)
        gc.enable()
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.DefaultContext.copy())
        if random := sys.modules.get("random"):
            random.seed()


class Editing:
    """Runs other texts in place of the source, and keeps each from looping or changing anything."""

    def __init__(self) -> None:
        self.text = b""
        self.code: CodeType | None = None
        self.is_running = False
        if hasattr(sys, "addaudithook"):
            sys.addaudithook(self.deny_changes)

    def start(self, text: bytes, passes: int) -> CodeType:
        if self.code is None or text != self.text:
            self.code = compile(text.decode(), judge_driver.SOURCE, "exec", dont_inherit=True)
            self.text = text
        # The text calls these in its loops. They are built-in iterators, and so cost little.
        allowance = itertools.chain(itertools.repeat(True, min(passes, sys.maxsize)), iter(self.stop, None))
        vars(builtins).update(
            judge_pass=allowance.__next__, judge_passes=lambda items: itertools.compress(items, allowance)
        )
        self.is_running = True
        return self.code

    def end(self) -> None:
        self.is_running = False

    def stop(self) -> bool:
        os.write(2, b"#out of passes#\n")
        raise OutOfPasses

    def deny_changes(self, event: str, details: tuple) -> None:
        if event == "open":
            is_change = not isinstance(details[0], int) and details[2] & WRITING
        else:
            is_change = event.startswith(SYSTEM_EVENTS) and event not in READING_EVENTS
        if is_change and self.is_running:
            raise PermissionError(f"an edit may not use {event}")


class Server:
    def __init__(self) -> None:
        own = {"function": ["json"], "generator": ["judge_draws", "random"]}.get(KIND, [])
        names = [name for name in [*MODULES.split(","), *own] if name not in NOT_AHEAD]
        for name in names:
            try:
                __import__(name)
            except ImportError:
                pass
        self.code = judge_driver.load()
        self.streams = Streams()
        self.editing: Editing | None = None
        self.exit = os._exit
        setattr(os, "_exit", self.streams.exit_at_once)  # noqa: B010
        self.snapshot = Snapshot(names)
        # So that each collection looks at one run's objects only.
        getattr(gc, "freeze", gc.collect)()

    def serve(self) -> None:
        self.streams.reply("0")
        for request in self.streams.requests:
            _seconds, edit, *args = request.rstrip("\n").split("\t")
            status = self.play(int(edit.split()[1]) if edit else None, args)
            self.snapshot.restore()
            self.streams.reply(str(status))

    def code_for(self, edit_passes: int | None) -> CodeType:
        if edit_passes is None:
            return self.code
        self.editing = self.editing or Editing()
        self.streams.edit.seek(0)
        return self.editing.start(self.streams.edit.read(), edit_passes)

    def play(self, edit_passes: int | None, args: list[str]) -> int:
        """Does what the interpreter does from start to exit, and returns its status."""
        self.streams.attach()
        status = 0
        try:
            try:
                judge_driver.run(self.code_for(edit_passes), KIND, args)
            finally:
                if self.editing:
                    self.editing.end()
        except SystemExit as stop:
            status = status_of(stop)
        except BaseException:
            # What an edit dies of is never shown.
            if edit_passes is None:
                sys.excepthook(*sys.exc_info())
            status = 1
        self.wait_for_threads()
        atexit._run_exitfuncs()
        atexit._clear()
        flush()
        # Files of the program's own are flushed as they are dropped.
        for name in ("__main__", "solution"):
            if sys.modules.get(name) not in (None, THIS_MODULE):
                sys.modules[name].__dict__.clear()
        gc.collect()
        flush()
        return status if self.streams.exit_status is None else self.streams.exit_status

    def wait_for_threads(self) -> None:
        threading = sys.modules.get("threading")
        while threading and (others := set(threading.enumerate()) - {threading.main_thread()}):
            thread = min(others, key=lambda thread: thread.daemon)
            if thread.daemon:
                # It would write into the next run.
                self.exit(1)
            thread.join()


def status_of(stop: SystemExit) -> int:
    if stop.code is None or isinstance(stop.code, int):
        return int(stop.code or 0)
    print(stop.code, file=sys.stderr)
    return 1


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()


Server().serve()
