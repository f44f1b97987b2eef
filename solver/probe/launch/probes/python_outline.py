"""Describes the functions of a Python file: their lines, calls, loops and if statements."""

from __future__ import annotations

import ast
import importlib.util
from typing import Any, Iterator, Sequence

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# < and > are left alone: for sets and NaN, "not a < b" is not "a >= b".
OPPOSITES = {ast.Eq: "!=", ast.NotEq: "==", ast.In: "not in", ast.NotIn: "in", ast.Is: "is not", ast.IsNot: "is"}


def names_in(nodes: Sequence[ast.AST]) -> list[str]:
    """Gives every name that is called, or handed to a call as in map(f, items)."""
    calls = [node for root in nodes for node in own_nodes(root) if isinstance(node, ast.Call)]
    names = [getattr(call.func, "attr", "") for call in calls]
    names += [getattr(part, "id", "") for call in calls for part in [call.func, *call.args]]
    return sorted(set(names) - {""})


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
            "returns": isinstance(nodes[-1], ast.Return)}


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
        with open(path, "rb") as file:
            self.text = importlib.util.decode_source(file.read())
        nodes = list(ast.walk(ast.parse(self.text)))
        self.parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        definitions = [node for node in nodes if isinstance(node, FUNCTIONS)]
        # A function is known at run time by its first line and its name.
        self.functions = {self.key(node): self.describe(node) for node in definitions}
        self.names_read = {name.id for node in definitions for name in ast.walk(node) if isinstance(name, ast.Name)}

    @staticmethod
    def key(node: Any) -> tuple[int, str]:
        return (getattr(node, "decorator_list", []) or [node])[0].lineno, getattr(node, "name", "<lambda>")

    def describe(self, node: Any) -> dict[str, Any]:
        body = node.body if isinstance(node.body, list) else [node.body]
        inner = [part for statement in body for part in own_nodes(statement)]
        assigned = getattr(self.parents[node], "targets", [None])[0]
        return {
            **block(body), "first": node.lineno, "name": getattr(node, "name", getattr(assigned, "id", "lambda")),
            "wrapped": bool(getattr(node, "decorator_list", [])),
            "loops": [loop for part in inner for loop in loops(part)],
            "branches": [branch for part in inner if isinstance(part, ast.If) for branch in self.branches(part)],
        }

    def branches(self, node: ast.If) -> Iterator[dict[str, Any]]:
        rest = self.rest_of_loop(node)
        jumps = isinstance(node.body[-1], (ast.Continue, ast.Break))
        yield {
            **self.condition([node.test]), "then": block(node.body), "else": block(node.orelse),
            "inLoop": rest is not None, "skipped": block(rest) if rest and jumps else {},
        }
        # "if fits(x) and solve(x)" holds a second branch, whose body has no line of its own.
        if isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And):
            *first, last = node.test.values
            yield {**self.condition(first), "then": {"calls": names_in([last])}, "inLoop": rest is not None}

    def rest_of_loop(self, node: ast.AST) -> list[ast.stmt] | None:
        """Gives the statements that follow a node in its loop, or None outside a loop."""
        rest: list[ast.stmt] = []
        while not isinstance(node, FUNCTIONS):
            parent = self.parents[node]
            for part in ("body", "orelse"):
                siblings = getattr(parent, part, [])
                if node in siblings:
                    rest += siblings[siblings.index(node) + 1:]
            if isinstance(parent, (ast.For, ast.While)) and node in parent.body:
                return rest
            node = parent
        return None

    def condition(self, tests: Sequence[ast.expr]) -> dict[str, Any]:
        """Quotes the condition that all the tests hold, and its opposite."""
        test = tests[0]
        text = self.quote(test) if len(tests) == 1 else " and ".join(map(self.operand, tests))
        if len(tests) > 1 or isinstance(test, (ast.BoolOp, ast.IfExp, ast.NamedExpr, ast.BinOp, ast.Compare)):
            negation = f"not ({text})"
        else:
            negation = f"not {text}"
        terms: Any = test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) and len(tests) == 1 else tests
        if all(isinstance(term, ast.UnaryOp) and isinstance(term.op, ast.Not) for term in terms):
            negation = " or ".join((self.quote if len(terms) == 1 else self.operand)(term.operand) for term in terms)
        if len(tests) == 1 and isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in OPPOSITES:
            left, right = self.operand(test.left), self.operand(test.comparators[0])
            negation = f"{left} {OPPOSITES[type(test.ops[0])]} {right}"
        return {"test": block(tests), "condition": text, "negation": negation}

    def operand(self, node: ast.expr) -> str:
        loose = isinstance(node, (ast.BoolOp, ast.IfExp, ast.NamedExpr))
        loose |= isinstance(self.parents[node], ast.Compare) and isinstance(node, ast.Compare)
        return f"({self.quote(node)})" if loose else self.quote(node)

    def quote(self, node: ast.expr) -> str:
        lines = (ast.get_source_segment(self.text, node) or "").splitlines()
        return " ".join(line.rstrip("\\").strip() for line in lines)
