"""Copies C and C++ values as JSON. It only reads memory, and never calls a function of the program."""

from __future__ import annotations

import math
import struct
from typing import Any, Callable, Iterator

import gdb

from channel import MAX_CELLS, MAX_FLAT, MAX_ITEMS, MAX_NESTING, MAX_TEXT, MORE, shorten, to_json

REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
RECORDS = (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION)
ADAPTERS = ("std::stack<", "std::queue<", "std::priority_queue<")
MAX_CUBE = 24  # items each way of an array with three dimensions or more


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def format_of(kind: gdb.Type) -> str:
    """Gives the letter by which struct.unpack reads a plain type, or nothing for any other."""
    if kind.code == gdb.TYPE_CODE_BOOL:
        return "?"
    if kind.code == gdb.TYPE_CODE_FLT:
        return {4: "f", 8: "d"}.get(kind.sizeof, "")
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR):
        letter = {1: "b", 2: "h", 4: "i", 8: "q"}.get(kind.sizeof, "")
        return "c" if kind.name == "char" else letter.upper() if "unsigned" in str(kind) else letter
    return ""


def plain(cell: Any) -> Any:
    if isinstance(cell, bytes):  # a char may be a letter or a small number
        return chr(cell[0]) if 32 <= cell[0] < 127 else cell[0]
    return str(cell) if isinstance(cell, float) and not math.isfinite(cell) else cell


def is_list(kind: gdb.Type) -> bool:
    return kind.code in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR) or str(kind.tag).startswith("std::vector<")


class Copier:
    """Copies one value, as far as its allowance of cells goes."""

    def __init__(self, bytes_at: Callable[[int], int]) -> None:
        self.bytes_at = bytes_at  # how much of an array lies from an address on, or 0 if that is unknown
        self.cells = MAX_CELLS
        self.depth = 0
        self.followed: list[int] = []

    def copy(self, value: gdb.Value) -> Any:
        self.cells -= 1
        if value.type.strip_typedefs().code in REFERENCES:
            value = value.referenced_value()
        kind = value.type.strip_typedefs().unqualified()
        letter = format_of(kind)
        if letter == "c":
            return plain(bytes([int(value) & 0xFF]))
        if letter:
            return plain(bool(value) if letter == "?" else float(value) if letter in "fd" else int(value))
        if kind.code not in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR, *RECORDS):
            return shorten(str(value).split("::")[-1])
        if self.depth == MAX_NESTING:
            return MORE
        self.depth += 1
        try:
            return self.copy_compound(value, kind)
        except gdb.MemoryError:
            return None  # a pointer that is not set yet, or no longer
        finally:
            self.depth -= 1

    def copy_compound(self, value: gdb.Value, kind: gdb.Type) -> Any:
        if kind.code == gdb.TYPE_CODE_PTR:
            return self.copy_target(int(value), kind.target().strip_typedefs().unqualified())
        if kind.code == gdb.TYPE_CODE_ARRAY:
            item = kind.target().strip_typedefs().unqualified()
            return self.copy_array(int(value.address), item, kind.sizeof // max(1, item.sizeof))
        if str(kind.tag).startswith("std::"):
            return self.copy_standard(value, kind, str(kind.tag))
        return dict(self.members(value, kind))

    def members(self, value: gdb.Value, kind: gdb.Type) -> Iterator[tuple[str, Any]]:
        for field in kind.fields():
            if field.is_base_class:
                yield from self.members(value[field], field.type.strip_typedefs())
            elif field.name and hasattr(field, "bitpos") and not field.artificial:  # a static member has no position
                yield field.name, self.copy(value[field]) if self.cells > 0 else MORE

    def copy_target(self, address: int, item: gdb.Type) -> Any:
        if not address or item.code in (gdb.TYPE_CODE_VOID, gdb.TYPE_CODE_FUNC) or not item.sizeof:
            return None
        if address in self.followed:
            return MORE
        count = self.bytes_at(address) // item.sizeof
        if format_of(item) == "c":
            text = read(address, min(count, MAX_TEXT + 1) or MAX_TEXT + 1)
            if self.depth == 1 or not count:
                return shorten(text.split(b"\0")[0].decode("utf-8", "replace"))
        if item.code == gdb.TYPE_CODE_ARRAY:  # rows: a square, unless fewer are known to be there
            side = item.range()[1] + 1
            count = min(count or side, max(side, MAX_CUBE))
        self.followed.append(address)
        try:
            if item.code in RECORDS or count == 0:
                return self.copy(gdb.Value(address).cast(item.pointer()).dereference())
            self.depth -= self.depth > 1
            return self.copy_array(address, item, count)
        finally:
            self.followed.pop()

    def copy_array(self, address: int, item: gdb.Type, count: int) -> list[Any]:
        shape, cell = [count], item
        while cell.code == gdb.TYPE_CODE_ARRAY:
            shape.append(cell.range()[1] + 1)
            cell = cell.target().strip_typedefs().unqualified()
        most = MAX_CUBE if len(shape) > 2 else MAX_ITEMS if is_list(item) or self.depth > 2 else MAX_FLAT
        if format_of(cell):
            return self.copy_cells(address, format_of(cell), shape, most)
        first = gdb.Value(address).cast(item.pointer())
        return self.copy_items(first[index] for index in range(count))

    def copy_cells(self, address: int, letter: str, shape: list[int], most: int) -> list[Any]:
        """Reads rows of plain cells whole, which is a hundred times faster than asking gdb for each."""
        count, step = max(0, min(shape[0], most)), struct.calcsize(letter) * math.prod(shape[1:])
        cells: list[Any]
        if len(shape) > 2 or len(shape) == 2 and shape[1] > most:
            cells = [self.copy_cells(address + i * step, letter, shape[1:], most) for i in range(count)]
        else:
            width = math.prod(shape[1:])
            cells = list(struct.unpack(f"{count * width}{letter}", read(address, count * step)))
            cells = list(map(plain, cells)) if letter in "cfd" else cells
            self.cells -= len(cells)
            if len(shape) == 2:
                cells = [cells[row * width:(row + 1) * width] for row in range(count)]
        return cells + [MORE] * (count < shape[0])

    def copy_items(self, items: Iterator[Any]) -> list[Any]:
        copied: list[Any] = []
        for item in items:
            if len(copied) == MAX_ITEMS or self.cells <= 0:
                return copied + [MORE]
            copied.append(self.copy(item) if isinstance(item, gdb.Value) else item)
        return copied

    def copy_standard(self, value: gdb.Value, kind: gdb.Type, name: str) -> Any:
        """Reads the usual containers of GCC's library itself, for speed, and leaves the others to its pretty-printers."""
        if name.startswith("std::pair<"):
            return [self.copy(value["first"]), self.copy(value["second"])]
        if name.startswith(ADAPTERS):
            return self.copy(value["c"])
        try:
            if name.startswith("std::array<"):
                return self.copy(value["_M_elems"])
            if name.startswith("std::vector<") and not name.startswith("std::vector<bool,"):
                start, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
                item = start.type.strip_typedefs().target().strip_typedefs()
                return self.copy_array(int(start), item, (int(end) - int(start)) // item.sizeof)
            if name.startswith(("std::map<", "std::set<", "std::multiset<")):
                items = self.copy_items(tree_items(value["_M_t"]))
                return as_object(items) if name.startswith("std::map<") else items
            if "::basic_string<char," in name.split(" ")[0]:
                length = min(int(value["_M_string_length"]), 4 * MAX_TEXT)
                return shorten(read(int(value["_M_dataplus"]["_M_p"]), length).decode("utf-8", "replace"))
        except gdb.MemoryError:
            raise
        except gdb.error:
            pass  # another library, with other names
        return self.copy_printed(gdb.default_visualizer(value), name)

    def copy_printed(self, printer: Any, name: str) -> Any:
        if not hasattr(printer, "children"):
            return f"<{name.split('<')[0]}>"
        items = (item for _, item in printer.children())
        if getattr(printer, "display_hint", str)() != "map":
            return self.copy_items(items)
        flat = self.copy_items(items)
        return as_object(list(zip(flat[::2], flat[1::2] + [MORE])))


def as_object(pairs: list[Any]) -> dict[str, Any]:
    pairs = [(MORE, MORE) if pair == MORE else pair for pair in pairs]
    return {key if isinstance(key, str) else to_json(key): item for key, item in pairs}


def tree_items(tree: Any) -> Iterator[gdb.Value]:
    """Walks the tree of a map or set in order. Each item lies just after its node's links."""
    item = tree.type.strip_typedefs().template_argument(1)
    node = tree["_M_impl"]["_M_header"]["_M_parent"]
    above: list[Any] = []
    while (int(node) or above) and len(above) < MAX_ITEMS:
        if int(node):
            above.append(node)
            node = node["_M_left"]
        else:
            node = above.pop()
            yield (node + 1).cast(item.pointer()).dereference()
            node = node["_M_right"]
