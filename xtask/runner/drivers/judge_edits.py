"""Lists small edits of the Python source on stdin, the most natural first.

Each is a line of JSON: `before` is the text from line number `line` on, `after` takes its place
and has no fewer lines, and `cost` says how unnatural that is. An edit need not compile.
"""

from __future__ import annotations

import ast
import builtins
import json
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

SLIP, MIX_UP, MISPLACED, LONG_SHOT = 1, 2, 3, 4

COMPARISONS: dict[type, tuple[str, list[str], list[str]]] = {
    # Each operator's text, its neighbours, and the rest that are worth a try.
    ast.Lt: ("<", ["<="], [">", ">=", "==", "!="]),
    ast.LtE: ("<=", ["<"], [">", ">=", "=="]),
    ast.Gt: (">", [">="], ["<", "<=", "==", "!="]),
    ast.GtE: (">=", [">"], ["<", "<=", "=="]),
    ast.Eq: ("==", ["!=", ">=", "<="], ["<", ">"]),
    ast.NotEq: ("!=", ["=="], ["<", ">"]),
    ast.In: ("in", ["not in"], []),
    ast.NotIn: ("not in", ["in"], []),
}
OPERATORS: dict[type, tuple[str, list[str], list[str]]] = {
    ast.Add: ("+", ["-"], ["*"]),
    ast.Sub: ("-", ["+"], []),
    ast.Mult: ("*", [], ["+", "//", "**"]),
    ast.Div: ("/", ["//"], ["*"]),
    ast.FloorDiv: ("//", ["%"], ["/", "*"]),
    ast.Mod: ("%", ["//"], []),
    ast.And: ("and", ["or"], []),
    ast.Or: ("or", ["and"], []),
}
OPPOSITES = [
    *[("min", "max"), ("any", "all"), ("pop", "popleft"), ("append", "appendleft")],
    *[("bisect_left", "bisect_right"), ("ceil", "floor"), ("append", "extend")],
]
TWINS = [
    *[("n", "m"), ("x", "y"), ("r", "c"), ("i", "j"), ("h", "w"), ("a", "b"), ("u", "v"), ("l", "r")],
    *[("row", "col"), ("left", "right"), ("start", "end"), ("lo", "hi"), ("low", "high")],
    *[("height", "width"), ("cur", "nxt"), ("head", "tail"), ("min", "max"), ("s", "e")],
]
MAX_OTHER_NAMES = 4
LOOPS = (ast.For, ast.While)
BLOCKS = (ast.For, ast.While, ast.If)


class Edit(NamedTuple):
    cost: int
    line: int
    before: str
    after: str


class Editor:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.tree = ast.parse(text)
        self.nodes = list(editable_nodes(self.tree))
        constants = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        self.symbols = sorted({value for value in constants if isinstance(value, str) and len(value) == 1})
        self.numbers = sorted({value for value in constants if type(value) is int})

    def edits(self) -> Iterator[Edit]:
        yield from self.of_names()
        for node in self.nodes:
            if isinstance(node, ast.expr) and node.lineno == node.end_lineno:
                yield from self.of_operators(node)
                yield from self.of_values(node)
                yield from self.of_order(node)
            if isinstance(node, ast.stmt):
                yield from self.of_keywords(node)
            for field in ("body", "orelse"):
                if isinstance(body := getattr(node, field, None), list):
                    yield from self.of_statements(body)

    def of_operators(self, node: ast.expr) -> Iterator[Edit]:
        if isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            for left, operator, right in zip(operands, node.ops, operands[1:]):
                yield from self.between(left, right, COMPARISONS.get(type(operator)))
        elif isinstance(node, ast.BinOp):
            yield from self.between(node.left, node.right, OPERATORS.get(type(node.op)))
            if isinstance(node.op, (ast.Add, ast.Sub)) and self.text_of(node.right) == "1":
                yield self.replace(node, self.text_of(node.left), SLIP)
        elif isinstance(node, ast.BoolOp):
            for left, right in zip(node.values, node.values[1:]):
                yield from self.between(left, right, OPERATORS.get(type(node.op)))
            word = " and " if isinstance(node.op, ast.And) else " or "
            for dropped in node.values:
                kept = [self.operand_text(value) for value in node.values if value is not dropped]
                yield self.replace(node, word.join(kept), MISPLACED)
        elif isinstance(node, ast.UnaryOp):
            yield self.replace(node, self.operand_text(node.operand), SLIP)
            if self.text_of(node) == "-1":
                yield self.replace(node, "0", SLIP)
        elif isinstance(node, ast.Attribute):
            for other in partners(node.attr, OPPOSITES):
                yield self.replace(node, f"{self.text_of(node.value)}.{other}", SLIP)
        elif isinstance(node, ast.Name):
            for other in partners(node.id, OPPOSITES):
                yield self.replace(node, other, SLIP)

    def of_values(self, node: ast.expr) -> Iterator[Edit]:
        if isinstance(node, ast.Constant):
            yield from self.of_constant(node)
        elif isinstance(node, ast.Call) and self.text_of(node.func) == "range":
            for bound in node.args[:2]:
                yield from self.by_one(bound, SLIP)
            if len(node.args) == 1:
                yield self.replace(node.args[0], f"1, {self.text_of(node.args[0])}", MIX_UP)
        elif isinstance(node, ast.Subscript):
            index = node.slice
            for part in [index.lower, index.upper] if isinstance(index, ast.Slice) else [index]:
                yield from self.by_one(part, LONG_SHOT)
        elif isinstance(node, ast.Compare):
            yield from self.by_one(node.comparators[-1], LONG_SHOT)

    def of_constant(self, node: ast.Constant) -> Iterator[Edit]:
        value = node.value
        if isinstance(value, bool):
            yield self.replace(node, str(not value), MIX_UP)
        elif isinstance(value, int):
            for near in (value + 1, value - 1):
                yield self.replace(node, str(near), SLIP)
            for other in dict.fromkeys([-value, 0, 1, -1, *self.numbers[-3:]]):
                yield self.replace(node, str(other), MIX_UP if other == -value else LONG_SHOT)
            if value >= 100:
                yield self.replace(node, str(value * 10**9), MIX_UP)
        elif value in self.symbols:
            quote = self.text_of(node)[-1]
            for symbol in self.symbols[:8]:
                if symbol.isprintable() and symbol not in "\\'\"":
                    yield self.replace(node, f"{quote}{symbol}{quote}", MIX_UP)

    def of_order(self, node: ast.expr) -> Iterator[Edit]:
        items: list[ast.expr] = []
        if isinstance(node, (ast.Tuple, ast.List)):
            items = node.elts
        elif isinstance(node, ast.Call):
            items = node.args
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            items = [node.value.slice, node.slice]
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            items = [node.left, node.right]
        for first, second in zip(items[:4], items[1:]):
            line = self.lines[node.lineno - 1].encode()
            a, b = span(first), span(second)
            swapped = line[: a.start] + line[b] + line[a.stop : b.start] + line[a] + line[b.stop :]
            yield Edit(MIX_UP, node.lineno, line.decode(), swapped.decode())

    def of_names(self) -> Iterator[Edit]:
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        inside = {id(node): function for function in functions for node in ast.walk(function)}
        outer = {node.id for node in self.nodes if is_stored(node) and id(node) not in inside}  # type: ignore[attr-defined]
        own = {function: variables(function) for function in functions}
        imported = {alias.asname or alias.name for alias in self.nodes if isinstance(alias, ast.alias)}
        defined = {*dir(builtins), *imported, *(function.name for function in functions)}
        for node in self.nodes:
            if not isinstance(node, ast.Name):
                continue
            names = outer | own[inside[id(node)]] if id(node) in inside else outer
            if node.id not in names and node.id in defined:
                continue
            twins = sorted(name for name in names if are_twins(node.id, name))
            for name in twins:
                yield self.replace(node, name, MIX_UP)
            nearby = re.findall(r"\w+", " ".join(self.lines[max(0, node.lineno - 4) : node.lineno + 2]))
            others = [name for name in dict.fromkeys(nearby) if name in names and name not in twins]
            for name in others[:MAX_OTHER_NAMES] if isinstance(node.ctx, ast.Load) else []:
                yield self.replace(node, name, LONG_SHOT)

    def of_keywords(self, node: ast.stmt) -> Iterator[Edit]:
        line = self.lines[node.lineno - 1]
        changes: list[tuple[str, str, int]] = []
        if isinstance(node, ast.Break):
            changes = [("break", "continue", SLIP), ("break", "return", MISPLACED)]
        elif isinstance(node, ast.Continue):
            changes = [("continue", "break", SLIP)]
        elif isinstance(node, ast.Return):
            changes = [("return", "continue", MISPLACED), ("return", "break", MISPLACED)]
        elif isinstance(node, ast.While):
            changes = [("while", "if", MIX_UP)]
        elif isinstance(node, ast.If):
            changes = [("elif", "if", MIX_UP), ("if", "elif", MIX_UP), ("if", "while", MIX_UP)]
            yield self.replace(node.test, f"not {self.operand_text(node.test)}", MIX_UP)
        elif isinstance(node, ast.AugAssign):
            changes = [(r"\+=", "-=", SLIP), ("-=", "+=", SLIP), (r"[-+*]=", "=", MIX_UP), (r"\*=", "+=", MIX_UP)]
        elif isinstance(node, ast.Assign):
            changes = [("=", "+=", MIX_UP)]
        if isinstance(node, (ast.Assign, ast.Return)) and isinstance(node.value, (ast.Name, ast.Subscript, ast.BinOp)):
            yield from self.by_one(node.value, LONG_SHOT)
        for old, new, cost in changes:
            word = rf"\b{old}\b" if old.isalpha() else old
            yield Edit(cost, node.lineno, line, re.sub(word, new, line, count=1))

    def of_statements(self, body: list[ast.stmt]) -> Iterator[Edit]:
        body = [statement for statement in body if self.starts_its_line(statement)]
        for statement, following in zip(body, [*body[1:], None]):
            text = self.block_of(statement)
            margin = indentation(text)
            is_simple = statement.lineno == statement.end_lineno and not isinstance(statement, BLOCKS)
            if is_simple and not isinstance(statement, (ast.Import, ast.ImportFrom, ast.Pass, ast.Global)):
                yield Edit(MISPLACED, statement.lineno, text, margin + "pass")
            if isinstance(statement, BLOCKS) and not statement.orelse and len(statement.body) > 1:
                last = self.block_of(statement.body[-1])
                yield Edit(MISPLACED, statement.body[-1].lineno, last, moved(last, margin))
            if following is not None and not isinstance(following, ast.FunctionDef):
                yield from self.of_neighbours(statement, following, is_simple)

    def of_neighbours(self, first: ast.stmt, second: ast.stmt, is_simple: bool) -> Iterator[Edit]:
        above, below = self.block_of(first), self.block_of(second)
        gap = self.lines[first.end_lineno : second.lineno - 1]
        if len(above.split("\n")) + len(below.split("\n")) <= 8:
            before, after = "\n".join([above, *gap, below]), "\n".join([below, *gap, above])
            yield Edit(MISPLACED, first.lineno, before, after)
        if isinstance(first, BLOCKS):
            inner = indentation(self.block_of((first.orelse or first.body)[-1]))
            yield Edit(MISPLACED, second.lineno, below, moved(below, inner))
        if is_simple and isinstance(first, ast.Assign):
            yield from self.repeated_in_a_loop(first, above)

    def repeated_in_a_loop(self, assignment: ast.Assign, text: str) -> Iterator[Edit]:
        """For something that should start afresh each time round."""
        loops = [node for node in self.nodes if isinstance(node, LOOPS) and node.lineno > assignment.lineno]
        for loop in sorted(loops, key=lambda loop: loop.lineno)[:2]:
            start = loop.body[0]
            if self.starts_its_line(start):
                line = self.lines[start.lineno - 1]
                yield Edit(MISPLACED, start.lineno, line, f"{moved(text, indentation(line))}\n{line}")

    def between(self, left: ast.expr, right: ast.expr, known: tuple[str, list[str], list[str]] | None) -> Iterator[Edit]:
        if known is None:
            return
        old, neighbours, rest = known
        line = self.lines[left.lineno - 1].encode()
        gap = slice(span(left).stop, span(right).start)
        for new in [*neighbours, *rest]:
            after = line[: gap.start] + line[gap].replace(old.encode(), new.encode(), 1) + line[gap.stop :]
            yield Edit(SLIP if new in neighbours else MIX_UP, left.lineno, line.decode(), after.decode())

    def by_one(self, node: ast.expr | None, cost: int) -> Iterator[Edit]:
        if node is not None and not isinstance(node, (ast.Constant, ast.Tuple, ast.Slice, ast.UnaryOp)):
            text = self.text_of(node)
            if not text.replace(" ", "").endswith(("+1", "-1")):
                yield self.replace(node, f"{text} + 1", cost)
                yield self.replace(node, f"{text} - 1", cost)

    def replace(self, node: ast.expr, text: str, cost: int) -> Edit:
        line = self.lines[node.lineno - 1].encode()
        place = span(node)
        after = line[: place.start] + text.encode() + line[place.stop :]
        return Edit(cost, node.lineno, line.decode(), (after if node.lineno == node.end_lineno else line).decode())

    def text_of(self, node: ast.expr) -> str:
        return self.lines[node.lineno - 1].encode()[span(node)].decode(errors="ignore")

    def operand_text(self, node: ast.expr) -> str:
        text = self.text_of(node)
        return f"({text})" if isinstance(node, (ast.BoolOp, ast.IfExp)) else text

    def block_of(self, statement: ast.stmt) -> str:
        return "\n".join(self.lines[statement.lineno - 1 : statement.end_lineno])

    def starts_its_line(self, statement: ast.stmt) -> bool:
        return len(indentation(self.lines[statement.lineno - 1])) == statement.col_offset


def editable_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Not what opens a file, which an edit could make write to it, nor the inside of an f-string."""
    yield node
    for child in ast.iter_child_nodes(node):
        is_open = isinstance(child, ast.Call) and getattr(child.func, "id", getattr(child.func, "attr", "")) == "open"
        if not is_open and not isinstance(child, ast.JoinedStr):
            yield from editable_nodes(child)


def span(node: ast.expr) -> slice:
    """In bytes of its line, as `ast` counts."""
    return slice(node.col_offset, node.end_col_offset)


def is_stored(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def variables(function: ast.FunctionDef) -> set[str]:
    stored = {node.id for node in ast.walk(function) if isinstance(node, ast.Name) and is_stored(node)}
    return stored | {argument.arg for argument in function.args.args}


def partners(word: str, pairs: list[tuple[str, str]]) -> list[str]:
    return [b if word == a else a for a, b in pairs if word in (a, b)]


def are_twins(a: str, b: str) -> bool:
    """As `n` and `m`, `dx` and `dy`, or `x` and `nx`."""
    if a == b:
        return False
    a, b = a.lower(), b.lower()
    short, long = sorted((a, b), key=len)
    if long[1:] == short or long[:-1] == short or long.endswith(f"_{short}") or a == b:
        return True
    return any(a.replace(x, y) == b or a.replace(y, x) == b for x, y in TWINS)


def indentation(text: str) -> str:
    return text[: len(text) - len(text.lstrip(" \t"))]


def moved(block: str, margin: str) -> str:
    old = len(indentation(block))
    return "\n".join(margin + line[old:] if line.strip() else line for line in block.split("\n"))


def main() -> None:
    seen: set[tuple[int, str]] = set()
    for edit in sorted(Editor(sys.stdin.read()).edits(), key=lambda edit: edit.cost):
        has_minus_zero = edit.after.count("-0") > edit.before.count("-0")
        if edit.before != edit.after and not has_minus_zero and (edit.line, edit.after) not in seen:
            seen.add((edit.line, edit.after))
            print(json.dumps(edit._asdict()))


main()
