"""Copies C and C++ values as JSON. It only reads memory, and never calls a function of the program.

Asking gdb for each cell is a hundred times slower than reading bytes, so each type is turned into a reader once.
"""

from __future__ import annotations

import functools
import itertools
import math
import re
import struct
from typing import Any, Callable, Iterable, Iterator, Protocol

import gdb

from channel import MAX_CELLS, MAX_FLAT, MAX_ITEMS, MAX_NESTING, MAX_TEXT, MORE, shorten

REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
RECORDS = (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION)
WORD = gdb.lookup_type("char").pointer().sizeof
MAX_CUBE = 24  # items each way of an array with three dimensions or more
MAX_COMPARED = 1 << 19  # bytes of an array that are read only to be compared


class Surroundings(Protocol):
    """What a pointer's type does not say."""

    def bytes_at(self, address: int, item: Layout) -> int | None:
        """Returns how much of an array lies from an address on, or None if it is in no array that is known."""

    def position_of(self, address: int) -> str | None:
        """Names the place in a vector or string that an iterator holds."""


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def word_at(address: int) -> int:
    return int.from_bytes(read(address, WORD), "little")


def unreadable(what: object) -> str:
    return f"{MORE}cannot read {what}"


def plain(cell: Any) -> Any:
    if isinstance(cell, bytes):  # a char may be a letter or a small number
        return chr(cell[0]) if 32 <= cell[0] < 127 else cell[0]
    return str(cell) if isinstance(cell, float) and not math.isfinite(cell) else cell


def text_at(address: int, length: int) -> str:
    return shorten(read(address, min(length, 4 * MAX_TEXT + 1)).decode("utf-8", "replace"))


class Copier:
    """Copies one value, as far as its allowance of cells goes."""

    def __init__(self, surroundings: Surroundings, registers: bytes = b"") -> None:
        self.surroundings = surroundings
        self.registers = registers  # they stand at the address 0, for a value that is not in memory
        self.cells = MAX_CELLS
        self.depth = self.lists = 0
        self.followed: list[int] = []

    def read(self, address: int, size: int) -> bytes:
        return self.registers[address:address + size] if address < len(self.registers) else read(address, size)

    def copy(self, layout: Layout, address: int) -> Any:
        self.cells -= 1
        if layout.letter:
            return plain(struct.unpack(layout.letter, self.read(address, layout.size))[0])
        if self.depth == MAX_NESTING or self.cells < 0:
            return MORE
        self.depth += 1
        try:
            return layout.reader(self, address)
        except (gdb.MemoryError, OverflowError):
            return unreadable("memory")  # behind a pointer that is not set yet, or no longer
        finally:
            self.depth -= 1

    def most(self, item: Layout) -> int:
        return MAX_ITEMS if self.lists or not item.letter else MAX_FLAT

    def copy_items(self, item: Layout, addresses: Iterable[int]) -> list[Any]:
        most = self.most(item)
        first = list(itertools.islice(addresses, most + 1))
        self.lists += 1
        try:
            copied = [self.copy(item, address) for address in first[:most] if self.cells > 0]
        finally:
            self.lists -= 1
        return copied + [MORE] * (len(copied) < len(first))

    def copy_row(self, item: Layout, address: int, count: int) -> list[Any]:
        """Copies items that lie side by side."""
        if count < 0:
            raise OverflowError
        if not item.letter:
            return self.copy_items(item, (address + index * item.size for index in range(count)))
        shown = min(count, self.most(item))
        self.cells -= shown
        return cells_of(self.read(address, shown * item.size), item.letter) + [MORE] * (shown < count)

    def copy_array(self, item: Layout, address: int, count: int) -> list[Any]:
        """Copies a C array, which is often declared far larger than its use."""
        shape, cell = [count], item
        while cell.kind.code == gdb.TYPE_CODE_ARRAY:
            shape.append(cell.size // max(1, cell.target.size))
            cell = cell.target
        if not cell.letter or 0 in shape:
            return self.copy_row(item, address, count)
        most = MAX_CUBE if len(shape) > 2 else self.most(item)
        self.cells -= math.prod(min(side, most) for side in shape)
        if count * item.size > MAX_COMPARED:
            return corner_of(lambda at, size: read(address + at, size), 0, cell.letter, shape, most, whole=False)
        data = self.read(address, count * item.size)
        return corner_of(lambda at, size: data[at:at + size], 0, cell.letter, shape, most, whole=True)


def cells_of(data: bytes, letter: str) -> list[Any]:
    cells = struct.unpack(f"{len(data) // struct.calcsize(letter)}{letter}", data)
    return list(map(plain, cells) if letter in "cfd" else cells)


def corner_of(fetch: Callable[[int, int], bytes], at: int, letter: str, shape: list[int], most: int, whole: bool) -> list[Any]:
    """Copies the first items each way. The rest is marked, unless the whole is known and it only repeats the last of them."""
    count, step = min(shape[0], most), struct.calcsize(letter) * math.prod(shape[1:])
    if len(shape) == 1:
        cells = cells_of(fetch(at, count * step), letter)
    else:
        cells = [corner_of(fetch, at + index * step, letter, shape[1:], most, whole) for index in range(count)]
    rest, last = (shape[0] - count) * step, at + (count - 1) * step
    return cells + [MORE] * (rest > 0 and not (whole and fetch(last, rest) == fetch(last + step, rest)))


Reader = Callable[[Copier, int], Any]


class Layout:
    """How the values of one type lie in memory. A type may hold itself, so its parts are worked out when they are needed."""

    # The readers of the library's types by name, which gdb_library fills in.
    library: dict[str, Callable[[Layout], Reader]] = {}

    def __init__(self, kind: gdb.Type) -> None:
        self.kind = kind = kind.strip_typedefs().unqualified()
        found = re.match(r"(?:std|__gnu_\w+)::(?:__\w+::)*(\w+)", kind.tag or "") if kind.code in RECORDS else None
        self.name = found[1] if found else ""  # of a library's type
        # Clang leaves the description of a string to the library.
        self.size: int = kind.sizeof or (self.name == "basic_string") * WORD * (4 if "__cxx11" in str(kind.tag) else 3)
        self.letter = ""  # by which struct.unpack reads a plain type
        if kind.code == gdb.TYPE_CODE_BOOL:
            self.letter = "?"
        elif kind.code == gdb.TYPE_CODE_FLT:
            self.letter = {4: "f", 8: "d"}.get(self.size, "")
        elif kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR):
            letter = {1: "b", 2: "h", 4: "i", 8: "q"}.get(self.size, "")
            self.letter = "c" if kind.name == "char" else letter.upper() if "unsigned" in str(kind) else letter

    @functools.cached_property
    def target(self) -> Layout:
        return Layout(self.kind.target())

    @functools.cached_property
    def members(self) -> list[tuple[Any, int, Layout]]:
        """The field, offset and layout of each member, with those of base classes and of nameless unions."""
        found = []
        for field in self.kind.fields() if self.kind.code in RECORDS else ():
            position = getattr(field, "bitpos", None)  # a static member has none
            if position is not None and not (field.name or "").startswith("_vptr"):
                layout = Layout(field.type)
                inside = field.is_base_class and (self.name or not layout.name) or not field.name
                parts = layout.members if inside else [(field, 0, layout)]
                found += [(each, position // 8 + at, part) for each, at, part in parts]
        return found

    def find(self, *names: str) -> Iterator[tuple[int, Layout]]:
        """Yields the offset and layout of the members with some names, however deep they lie."""
        for field, offset, layout in self.members:
            inner = [(0, layout)] if field.name in names else layout.find(*names)
            yield from ((offset + at, part) for at, part in inner)

    @functools.cached_property
    def is_flat(self) -> bool:
        """Whether its own bytes are all of its value."""
        if self.kind.code == gdb.TYPE_CODE_ARRAY:
            return self.target.is_flat
        if self.kind.code in RECORDS:
            return bool(self.members) and all(layout.is_flat for _, _, layout in self.members)
        return bool(self.letter) or self.kind.code == gdb.TYPE_CODE_ENUM

    @functools.cached_property
    def is_data(self) -> bool:
        """Tells data from a function object or a stream. GCC starts the names of a lambda's captures with __."""
        if self.kind.code in REFERENCES:
            return self.target.is_data
        if self.kind.code != gdb.TYPE_CODE_STRUCT:
            return True
        if self.name:
            return not re.fullmatch(r"function|basic_[io]*f?stream|less|greater|\w*mutex", self.name)
        names = [field.name for field, _, _ in self.members]
        return bool(names) and not any(name.startswith("__") for name in names) and "<lambda" not in (self.kind.tag or "")

    @functools.cached_property
    def reader(self) -> Reader:
        kind = self.kind
        if self.name:
            try:
                return self.library[self.name](self)
            except (KeyError, StopIteration, RuntimeError):  # another type, or another library with other members
                return lambda copier, at: unreadable("std::" + self.name)
        if kind.code in RECORDS and self.size:
            return self.copy_members
        if kind.code == gdb.TYPE_CODE_ARRAY and self.size:
            return lambda copier, at: copier.copy_array(self.target, at, self.size // max(1, self.target.size))
        if kind.code in (gdb.TYPE_CODE_PTR, *REFERENCES):
            return self.copy_target
        if kind.code == gdb.TYPE_CODE_INT:
            return lambda copier, at: int.from_bytes(copier.read(at, self.size), "little", signed="unsigned" not in str(kind))
        if kind.code == gdb.TYPE_CODE_FLT:
            return lambda copier, at: plain(float(self.value_at(copier, at)))
        if kind.code == gdb.TYPE_CODE_ENUM:
            return lambda copier, at: str(self.value_at(copier, at)).split("::")[-1]
        return lambda copier, at: unreadable(kind)

    def value_at(self, copier: Copier, address: int) -> Any:
        make: Any = gdb.Value  # the module's published types lack this form
        return make(copier.read(address, self.size), self.kind)

    def copy_members(self, copier: Copier, address: int) -> Any:
        return {field.name: bits_of(copier, field, address + at, layout) if field.bitsize else copier.copy(layout, address + at)
                for field, at, layout in self.members if layout.is_data}

    def copy_target(self, copier: Copier, at: int) -> Any:
        address, item = int.from_bytes(copier.read(at, WORD), "little"), self.target
        if not address:
            return None
        if item.kind.code == gdb.TYPE_CODE_FUNC:
            return str(gdb.Value(address).cast(self.kind)).partition(" <")[2].partition("(")[0].rstrip(">")
        if address in copier.followed:
            return MORE
        single = self.kind.code in REFERENCES or item.kind.code in (gdb.TYPE_CODE_VOID, *RECORDS) or not item.size
        size = None if single else copier.surroundings.bytes_at(address, item)
        if item.letter == "c" and not single and (size is None or not copier.lists):
            return text_at(address, MAX_TEXT + 1 if size is None else size).partition("\0")[0]
        copier.followed.append(address)
        copier.depth -= 1  # a pointer is no level of its own
        try:
            if size is not None:
                return copier.copy_array(item, address, size // item.size)
            if item.kind.code == gdb.TYPE_CODE_ARRAY and not single:  # the first of some rows
                return [copier.copy(item, address), MORE]
            return copier.copy(item, address)
        finally:
            copier.depth += 1
            copier.followed.pop()


def bits_of(copier: Copier, field: Any, address: int, layout: Layout) -> int:
    """Reads a bit field."""
    shift, size = int(field.bitpos) % 8, int(field.bitsize)
    bits = int.from_bytes(copier.read(address, (shift + size + 7) // 8), "little") >> shift & (1 << size) - 1
    return bits - (1 << size) if layout.letter.islower() and bits >> size - 1 else bits
