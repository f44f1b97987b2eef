"""Copies Python values as JSON, without running any of the program's code: no repr, no property, no iterator."""

from __future__ import annotations

import array
import collections
import enum
import io
import itertools
import marshal
import math
import types
from typing import Any, Iterable

from channel import MAX_CELLS, MAX_FLAT, MAX_ITEMS, MAX_NESTING, MORE, shorten, to_json

SETS: tuple[Any, ...] = (set, frozenset)
SEQUENCES: tuple[Any, ...] = (list, tuple, collections.deque, bytearray, bytes, array.array)
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, io.IOBase)
# Types of the standard library whose text is their value.
PRINTABLE = {"range", "complex", "Fraction", "Decimal", "date", "datetime", "timedelta"}
HUGE = 10**100
SCALARS = {int, float, bool, str, type(None)}
PLAIN = SCALARS | {list, dict, set, tuple}


def is_data(value: object) -> bool:
    kind = type(value)
    return kind in PLAIN or not issubclass(kind, CODE) and kind.__module__ not in ("functools", "typing")


def fields_of(value: object, with_code: bool = False) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for kind in reversed(type(value).__mro__):
        for name, member in vars(kind).items():
            try:
                if name == "__dict__" and isinstance(member, types.GetSetDescriptorType):
                    fields.update(member.__get__(value))
                elif "__slots__" in vars(kind) and isinstance(member, types.MemberDescriptorType):
                    fields[name] = member.__get__(value)
            except AttributeError:
                pass  # a slot that is not set
    return {name: field for name, field in fields.items() if with_code or is_data(field)}


class Copier:
    """Copies one value, as far as its allowance of cells goes."""

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.inside: list[int] = []

    def copy(self, value: Any) -> Any:
        self.cells -= 1
        kind = type(value)
        if value is None or kind is bool:
            return value
        if issubclass(kind, enum.Enum):
            return fields_of(value).get("_name_")
        if issubclass(kind, int):
            return value if -HUGE < int.__int__(value) < HUGE else f"{MORE}{int.bit_length(value)} bits"
        if issubclass(kind, float):
            return value if math.isfinite(value) else float.__repr__(value)
        if issubclass(kind, str):
            text = shorten(str.__str__(value))
            self.cells -= len(text) // 8
            return text
        if len(self.inside) == MAX_NESTING or id(value) in self.inside:
            return MORE
        self.inside.append(id(value))
        copied = self.copy_compound(value, kind)
        self.inside.pop()
        return copied

    def copy_compound(self, value: Any, kind: type) -> Any:
        for sequence in SEQUENCES:
            if issubclass(kind, sequence):
                return self.copy_list(sequence.__iter__(value))
        for unordered in SETS:
            if issubclass(kind, unordered):
                items = self.copy_list(unordered.__iter__(value))
                return sorted(items, key=lambda item: (item == MORE, order_of(item)))
        if issubclass(kind, dict):
            return self.copy_pairs(dict.items(value))
        if kind.__module__ == "numpy" and hasattr(kind, "tolist"):
            most = MAX_FLAT if value.ndim == 1 else MAX_ITEMS
            corner = value[(slice(most + 1),) * value.ndim] if value.ndim else value
            return self.copy_list(corner.tolist()) if value.ndim else self.copy(corner.tolist())
        if kind.__name__ in PRINTABLE and kind.__module__ in ("builtins", "fractions", "decimal", "datetime"):
            return shorten(str(value))
        if issubclass(kind, types.FunctionType) and not value.__closure__:
            return value.__name__.replace("<lambda>", f"lambda at line {value.__code__.co_firstlineno}")
        if kind is type or issubclass(kind, types.BuiltinFunctionType) and isinstance(value.__self__, types.ModuleType):
            return value.__name__
        fields = fields_of(value) if is_data(value) else {}
        if fields:
            return self.copy_pairs(fields.items())
        # An iterator or a closure holds more than we can see.
        return f"<{kind.__name__}>" if is_data(value) and not hasattr(kind, "__next__") else MORE + kind.__name__

    def copy_list(self, source: Iterable[Any]) -> list[Any]:
        most = MAX_FLAT if len(self.inside) == 1 else MAX_ITEMS
        items = list(itertools.islice(source, most + 1))
        if items and set(map(type, items)) <= {int, bool} and -HUGE < min(items) and max(items) < HUGE:
            copied = items[:max(0, min(most, self.cells))]  # the usual row, at the speed of C
            self.cells -= len(copied)
        else:
            if items and issubclass(type(items[0]), SEQUENCES):
                most = MAX_ITEMS
            copied = [self.copy(item) for item in items[:most] if self.cells > 0]
        return copied + [MORE] * (len(copied) < len(items))

    def copy_pairs(self, pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
        copied: dict[str, Any] = {}
        for key, item in pairs:
            if len(copied) == MAX_ITEMS or self.cells <= 0:
                return {**copied, MORE: MORE}
            name = self.copy(key)
            copied[name if isinstance(name, str) else to_json(name)] = self.copy(item)
        return copied


def order_of(item: Any) -> tuple[int, Any]:
    """Orders any copied values, numbers by size."""
    if isinstance(item, (int, float)):
        return 0, item
    return (1, [order_of(part) for part in item]) if isinstance(item, list) else (2, to_json(item))


def encode(value: object, cells: int = MAX_CELLS) -> str:
    if type(value) is int and -HUGE < value < HUGE:
        return str(value)
    if type(value) is list and len(value) <= MAX_ITEMS and set(map(type, value)) == {int}:
        if -HUGE < min(value) and max(value) < HUGE:
            return str(value).replace(" ", "")  # the usual path or list of marks, at the speed of C
    try:
        return to_json(Copier(cells).copy(value))
    except Exception:  # as when another thread changes it meanwhile
        return to_json(MORE + type(value).__name__)


class Encoder:
    """Remembers each variable's text, since most do not change from one call to the next."""

    # marshal tells quickly whether plain data has changed, but it reads all of it, however long.
    MAX_FINGERPRINT = 1 << 16

    def __init__(self) -> None:
        self.known: dict[str, tuple[bytes, str]] = {}
        self.unsuited: set[str] = set()

    def encode(self, name: str, value: Any) -> str:
        if type(value) not in (list, dict, set, tuple) or name in self.unsuited:
            return encode(value)
        try:
            fingerprint = marshal.dumps(value)
        except ValueError:
            fingerprint = b""
        if not 0 < len(fingerprint) <= self.MAX_FINGERPRINT:
            self.unsuited.add(name)
        if name not in self.known or self.known[name][0] != fingerprint:
            self.known[name] = fingerprint, encode(value)
        return self.known[name][1]
