"""Finds the variables that a Python call can see."""

from __future__ import annotations

from types import CodeType, FunctionType
from typing import Any, Iterator, Mapping, Tuple

from python_values import SCALARS, fields_of, is_data

Seen = Tuple[str, str, Any]  # a scope, a name and the object itself
VARARGS, VARKEYWORDS = 0x4, 0x8  # flags of a code object
MISSING = object


def parameters_of(code: CodeType) -> tuple[str, ...]:
    extra = bool(code.co_flags & VARARGS) + bool(code.co_flags & VARKEYWORDS)
    return code.co_varnames[:code.co_argcount + code.co_kwonlyargcount + extra]


def own_variables(code: CodeType, values: Mapping[str, Any]) -> Iterator[Seen]:
    """Yields a call's arguments, the fields of its self, and its locals and closure variables."""
    parameters = parameters_of(code)
    for name in dict.fromkeys([*parameters, *values]):
        if name not in values:
            continue
        value = values[name]
        if name == "self":
            yield from (("field", *field) for field in fields_with_class(value).items())
        elif name in parameters:
            yield "argument", name, value
        elif is_data(value):
            yield "closure" if name in code.co_freevars else "local", name, value
    # A nested function reaches some closure variables only through its sibling functions.
    cells = {}
    for helper in map(values.get, code.co_freevars):
        if type(helper) is FunctionType:
            cells.update(closure_of(vars(helper).get("__wrapped__", helper)))
    yield from (("closure", name, value) for name, value in cells.items() if name not in values and is_data(value))


def fields_with_class(value: object) -> dict[str, Any]:
    """Returns an object's fields, and the plain data that it shares with its class."""
    shared = {name: field for name, field in vars(type(value)).items()
              if not name.startswith("_") and (type(field) in SCALARS or type(field) in (list, dict, set))}
    return {**shared, **fields_of(value)}


def closure_of(function: Any) -> dict[str, Any]:
    cells = {}
    if type(function) is FunctionType:
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
            try:
                cells[name] = cell.cell_contents
            except ValueError:
                pass  # not yet assigned
    return cells


def entry_values(function: FunctionType, arguments: list[Any], keywords: dict[str, Any]) -> dict[str, Any]:
    """Returns the variables with which a function would have started."""
    code, defaults = function.__code__, function.__defaults__ or ()
    positional, names = code.co_varnames[:code.co_argcount], parameters_of(code)
    values = {**dict(zip(reversed(positional), reversed(defaults))), **(function.__kwdefaults__ or {})}
    values.update(zip(positional, arguments), **{name: value for name, value in keywords.items() if name in names})
    if code.co_flags & VARARGS:
        values[names[code.co_argcount + code.co_kwonlyargcount]] = tuple(arguments[code.co_argcount:])
    if code.co_flags & VARKEYWORDS:
        values[names[-1]] = {name: value for name, value in keywords.items() if name not in names}
    return {**values, **closure_of(function)}


def passed_to(code: CodeType, values: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """Returns the arguments and keywords that a call which has just started was given."""
    names = parameters_of(code)
    arguments = [values[name] for name in names[:code.co_argcount]]
    if code.co_flags & VARARGS:
        arguments += values[names[code.co_argcount + code.co_kwonlyargcount]]
    return arguments, dict(values[names[-1]]) if code.co_flags & VARKEYWORDS else {}


def tested_variables(names: list[str], values: Mapping[str, Any], global_values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yields those of a condition's variables that hold a number, a truth value or a text."""
    for name in names:
        base, _, field = name.partition(".")
        value = values[base] if base in values else global_values.get(base, MISSING)
        if field and is_data(value):
            value = fields_with_class(value).get(field, MISSING)
        if type(value) in SCALARS:
            yield name, value
