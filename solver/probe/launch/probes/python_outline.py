"""Describes the functions of a Python file: their lines, calls, loops and if statements."""

from __future__ import annotations

import ast
import re
import symtable
import tokenize
from typing import Any, Iterator, Sequence

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
COMPREHENSION_SCOPES = ("listcomp", "setcomp", "dictcomp", "genexpr", "<genexpr>")
OPPOSITES = {ast.Eq: "!=", ast.NotEq: "==", ast.In: "not in", ast.NotIn: "in", ast.Is: "is not", ast.IsNot: "is",
             ast.Lt: ">=", ast.LtE: ">", ast.Gt: "<=", ast.GtE: "<"}
MIRRORED = {ast.Lt: "<=", ast.LtE: "<", ast.Gt: ">=", ast.GtE: ">"}  # the opposite, with its sides changed
LOOSEST, OR, AND, NOT, COMPARISON, VALUE = range(6)
COMMENT = re.compile(r"""^((?:[^#"']|"[^"]*"|'[^']*')*)#.*""")


def binding(node: ast.expr) -> int:
    if isinstance(node, ast.BoolOp):
        return AND if isinstance(node.op, ast.And) else OR
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return NOT
    if isinstance(node, ast.Compare):
        return COMPARISON
    return LOOSEST if isinstance(node, (ast.IfExp, ast.NamedExpr, ast.Lambda)) else VALUE


def variables_in(tests: Sequence[ast.expr]) -> list[str]:
    """Returns the names, and fields such as self.best, that conditions read and do not set themselves."""
    nodes = [node for test in tests for node in own_nodes(test)]
    names = [f"{node.value.id}.{node.attr}" if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
             else getattr(node, "id", "") for node in nodes]
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return [name for name in dict.fromkeys(names) if name and name.split(".")[0] not in bound]


def globals_used(table: symtable.SymbolTable, in_function: bool = False) -> Iterator[str]:
    """Yields the global names that functions read or set. A comprehension at the top of the file is no function."""
    for inner in table.get_children():
        inside = in_function or isinstance(inner, symtable.Function) and inner.get_name() not in COMPREHENSION_SCOPES
        if inside:
            yield from (symbol.get_name() for symbol in inner.get_symbols() if symbol.is_global())
        yield from globals_used(inner, inside)


def names_in(nodes: Sequence[ast.AST]) -> list[str]:
    """Returns every name that is called, or handed to a call as in map(f, items)."""
    calls = [node for root in nodes for node in own_nodes(root) if isinstance(node, ast.Call)]
    names = [getattr(call.func, "attr", "") for call in calls]
    names += [getattr(part, "id", "") for call in calls for part in [call.func, *call.args]]
    return sorted(set(names) - {""})


def optional_calls(nodes: Sequence[ast.AST]) -> dict[str, Any]:
    """Returns, as a block, what the code of one line may run without calling, as "ok or f()" does."""
    pending, certain = list(nodes), set()
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Call):
            certain.add(getattr(node.func, "attr", getattr(node.func, "id", "")))
        if isinstance(node, ast.BoolOp):
            pending.append(node.values[0])
        elif isinstance(node, ast.IfExp):
            pending.append(node.test)
        elif isinstance(node, COMPREHENSIONS):
            pending.append(node.generators[0].iter)
        elif not isinstance(node, ast.Lambda):
            pending.extend(ast.iter_child_nodes(node))
    return {"calls": [name for name in names_in(nodes) if name not in certain]}


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Walks a tree in source order, but for the functions that it defines with def."""
    pending = [node]
    while pending:
        node = pending.pop()
        if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield node
            pending.extend(reversed(list(ast.iter_child_nodes(node))))


def block(nodes: Sequence[Any]) -> dict[str, Any]:
    if not nodes:
        return {}
    return {"first": nodes[0].lineno, "last": nodes[-1].end_lineno, "calls": names_in(nodes),
            "returns": isinstance(nodes[-1], ast.Return), "breaks": isinstance(nodes[-1], ast.Break)}


def inline_body(node: ast.If) -> list[ast.stmt]:
    return node.body if node.body[0].lineno == node.test.end_lineno else []


def head_of(node: ast.If) -> range:
    """Returns the lines of an if up to its body, and with its body if that starts on the test's line."""
    return range(node.lineno, block(node.body)["last"] + 1 if inline_body(node) else node.body[0].lineno)


def loops(node: Any) -> Iterator[dict[str, Any]]:
    """Describes a for statement, or each for of a comprehension."""
    if isinstance(node, (ast.For, *COMPREHENSIONS)):
        heads = getattr(node, "generators", [node])
        body = getattr(node, "body", [part for part in ast.iter_child_nodes(node) if part not in heads])
        for index, head in enumerate(heads):
            names = [name.id for name in own_nodes(head.target) if isinstance(name, ast.Name)]
            inside = [*getattr(head, "ifs", []), *heads[index + 1:], *body]
            yield {**block([node]), "calls": names_in(inside), "variables": names}


class Outline:
    def __init__(self, path: str) -> None:
        with tokenize.open(path) as file:
            self.text = file.read()
        self.lines = self.text.encode().split(b"\n")  # columns count bytes
        nodes = list(ast.walk(ast.parse(self.text)))
        self.parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self.heads = {line: head for head in (head_of(node) for node in nodes if isinstance(node, ast.If)) for line in head}
        self.sets: set[str] = set()
        for node in nodes:
            if isinstance(node, ast.Assign) and self.is_set(node.value):
                self.sets.update(target.id for target in node.targets if isinstance(target, ast.Name))
        definitions = [node for node in nodes if isinstance(node, FUNCTIONS)]
        # A function is known at run time by its first line and its name.
        self.functions = {self.key(node): self.describe(node) for node in definitions}
        self.names_read = set(globals_used(symtable.symtable(self.text, path, "exec")))

    @staticmethod
    def key(node: Any) -> tuple[int, str]:
        return (getattr(node, "decorator_list", []) or [node])[0].lineno, getattr(node, "name", "<lambda>")

    def describe(self, node: Any) -> dict[str, Any]:
        body = node.body if isinstance(node.body, list) else [node.body]
        inner = [part for statement in body for part in own_nodes(statement)]
        parent = self.parents[node]
        assigned = getattr(parent, "targets", [None])[0]
        return {
            **block(body), "first": node.lineno, "name": getattr(node, "name", getattr(assigned, "id", "lambda")),
            "class": parent.name if isinstance(parent, ast.ClassDef) else "",
            "parameters": [each.arg for each in node.args.posonlyargs + node.args.args if each.arg not in ("self", "cls")],
            "wrapped": bool(getattr(node, "decorator_list", [])),
            "loops": [loop for part in inner for loop in loops(part)],
            "branches": [branch for part in inner if isinstance(part, ast.If) for branch in self.branches(part)],
        }

    def branches(self, node: ast.If) -> Iterator[dict[str, Any]]:
        loop, rest = self.loop_around(node)
        place = {"inLoop": bool(loop), "loop": block([loop]) if loop else {}}
        jumps = isinstance(node.body[-1], (ast.Continue, ast.Break))
        skipped = block(rest) if jumps else {}
        ended = self.ended_by(node)
        # The lines of a with or a finally run next, whichever way the test goes.
        ways_meet = isinstance(ended, ast.With) or isinstance(ended, ast.Try) and bool(ended.finalbody or ended.orelse)
        unseen = skipped if skipped and not node.orelse and ways_meet else optional_calls(inline_body(node))
        yield {
            **self.condition([node.test]), "then": block(node.body), "else": block(node.orelse),
            **place, "skipped": skipped, "unseen": unseen, "final": isinstance(ended, FUNCTIONS),
        }
        # "if fits(x) and solve(x)" holds a second branch, whose body has no line of its own.
        if isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And):
            *first, last = node.test.values
            yield {**self.condition(first), "then": {"calls": names_in([last])}, **place, "unseen": optional_calls([last])}

    def loop_around(self, node: ast.AST) -> tuple[ast.AST | None, list[ast.stmt]]:
        """Returns the innermost loop around a node, if any, and the statements that follow the node in it."""
        rest: list[ast.stmt] = []
        while not isinstance(node, FUNCTIONS):
            parent = self.parents[node]
            for part in ("body", "orelse"):
                siblings = getattr(parent, part, [])
                if isinstance(siblings, list) and node in siblings:
                    rest += siblings[siblings.index(node) + 1:]
            if isinstance(parent, (ast.For, ast.While)) and node in parent.body:
                return parent, rest
            node = parent
        return None, []

    def ended_by(self, node: ast.AST) -> ast.AST | None:
        """Returns the function, loop or other block that has nothing left to run after a statement, if there is one."""
        parent = self.parents[node]
        if not any(getattr(parent, part, [])[-1:] == [node] for part in ("body", "orelse")):
            return None
        return self.ended_by(parent) if isinstance(parent, ast.If) else parent

    def condition(self, tests: Sequence[ast.expr]) -> dict[str, Any]:
        """Quotes the condition that all the tests hold, and its opposite."""
        whole = tests[0] if len(tests) == 1 else ast.BoolOp(ast.And(), list(tests))
        text = self.quote(whole) if len(tests) == 1 else " and ".join(self.operand(test, AND) for test in tests)
        return {"test": block(tests), "condition": text, "negation": self.negate(whole)[0], "variables": variables_in(tests)}

    def negate(self, node: ast.expr) -> tuple[str, int]:
        """Returns the opposite of a condition as a person would say it, and how tightly that binds."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self.operand(node.operand, OR), max(OR, binding(node.operand))
        if isinstance(node, ast.BoolOp):
            word, level = (" or ", OR) if isinstance(node.op, ast.And) else (" and ", AND)
            return word.join(text if inner >= level else f"({text})" for text, inner in map(self.negate, node.values)), level
        if isinstance(node, ast.Compare) and self.can_turn(node):
            terms = [self.operand(term, VALUE) for term in [node.left, *node.comparators]]
            parts = [f"{left} {OPPOSITES[type(op)]} {right}" for left, op, right in zip(terms, node.ops, terms[1:])]
            if len(parts) > 1 and type(node.ops[0]) in MIRRORED:  # 0 <= x < n fails as x < 0 or x >= n
                parts[0] = f"{terms[1]} {MIRRORED[type(node.ops[0])]} {terms[0]}"
            return " or ".join(parts), OR if len(parts) > 1 else COMPARISON
        return f"not ({self.quote(node)})" if isinstance(node, ast.BinOp) else f"not {self.operand(node, VALUE)}", NOT

    def can_turn(self, node: ast.Compare) -> bool:
        """Between sets, "not a <= b" is not "a > b"."""
        ordered = any(type(op) in MIRRORED for op in node.ops)
        return not ordered or not any(self.is_set(term) for term in [node.left, *node.comparators])

    def is_set(self, node: ast.AST) -> bool:
        if isinstance(node, ast.BinOp):
            return self.is_set(node.left) or self.is_set(node.right)
        called = getattr(getattr(node, "func", None), "id", "")
        return isinstance(node, (ast.Set, ast.SetComp)) or called in ("set", "frozenset") or getattr(node, "id", "") in self.sets

    def operand(self, node: ast.expr, level: int) -> str:
        return self.quote(node) if binding(node) >= level else f"({self.quote(node)})"

    def quote(self, node: Any) -> str:
        """Returns a node's text on one line, without comments."""
        lines = self.lines[node.lineno - 1:node.end_lineno]
        lines[-1] = lines[-1][:node.end_col_offset]
        lines[0] = lines[0][node.col_offset:]
        return " ".join(COMMENT.sub(r"\1", line.decode()).rstrip("\\").strip() for line in lines)
