"""Runs solution.py as a program, as a function or as a generator. The argument says which."""

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would take longer than many a solution.
if TYPE_CHECKING:
    from types import CodeType

SOURCE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")


def load() -> "CodeType":
    with open(SOURCE, "rb") as source:
        return compile(source.read(), SOURCE, "exec", dont_inherit=True)


def execute(code: "CodeType", name: str) -> dict:
    """In a real module, which dataclasses and pickle look up by name."""
    module = type(sys)(name)
    module.__file__ = SOURCE
    sys.modules[name] = module
    exec(code, module.__dict__)
    return module.__dict__


def plain(value: object) -> object:
    """NumPy's values as Python's own. Anything else is no answer."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError


def call(code: "CodeType") -> None:
    """Calls `solution` with each line of stdin, a JSON list of arguments."""
    import json

    calls, out = sys.stdin.readlines(), sys.stdout
    solution = execute(code, "solution")["solution"]
    for line in calls:
        result = solution(*json.loads(line))
        try:
            text = json.dumps(result, ensure_ascii=False, default=plain)
        except (TypeError, ValueError):
            text = repr(result)
        print(f"#returned#{text}", file=out)


def run(code: "CodeType", kind: str, args: "list[str]") -> None:
    sys.argv = [SOURCE, *args]
    if kind == "function":
        call(code)
    elif kind == "generator":
        import judge_draws

        judge_draws.take_over(int(args[0]), sys.stdin.read())
        execute(code, "__main__")
    else:
        execute(code, "__main__")


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # Kept alive while the solution takes its name.
    run(load(), sys.argv[1], sys.argv[2:])
