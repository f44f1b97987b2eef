"""Lists the variables that a frame of a C or C++ program can see."""

from __future__ import annotations

import re
import struct
from typing import Any, Iterable, Iterator

import gdb

from channel import Variable, to_json
from gdb_code import function_block, is_reserved, is_users
from gdb_values import RECORDS, REFERENCES, Copier, format_of, read

MAX_COMPARED = 1 << 16  # bytes of an array that are compared with its last ones, to spare copying it again


def is_flat(kind: gdb.Type) -> bool:
    """Reports whether a type's own bytes are all of its value."""
    kind = kind.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return is_flat(kind.target())
    if kind.code in RECORDS:
        return all(is_flat(field.type) for field in kind.fields() if hasattr(field, "bitpos"))
    return bool(format_of(kind.unqualified()))


def is_data(kind: gdb.Type) -> bool:
    """Tells data from a function object or a stream. A lambda's type has no name, and its captures start with __."""
    if kind.code != gdb.TYPE_CODE_STRUCT:
        return True
    if kind.tag is None:
        return not any(is_reserved(field.name or "") for field in kind.fields())
    return not re.match(r"std::(function|basic_[io]?f?stream)<|.*<lambda", kind.tag)


def own_symbols(frame: gdb.Frame) -> Iterator[Any]:
    """Gives a frame's arguments and locals, the innermost first."""
    block: Any = frame.block()
    while block:
        yield from (symbol for symbol in block if symbol.is_variable or symbol.is_argument)
        block = None if block.function else block.superblock


class Variables:
    def __init__(self, files: Iterable[gdb.Symtab]) -> None:
        blocks: list[Any] = [block for file in files for block in (file.global_block(), file.static_block())]
        symbols = {symbol.name: symbol for block in blocks for symbol in block if self.is_global(symbol)}
        self.globals = sorted(symbols.values(), key=lambda symbol: int(symbol.line))
        self.arrays = [span for symbol in self.globals for span in self.span_of(symbol.value())]
        self.flat: dict[str, bool] = {}
        self.texts: dict[tuple[str, bytes], str] = {}

    @staticmethod
    def is_global(symbol: gdb.Symbol) -> bool:
        return bool(symbol.is_variable and symbol.addr_class == gdb.SYMBOL_LOC_STATIC and not is_reserved(symbol.name)
                    and is_users(symbol.symtab.fullname()))

    @staticmethod
    def span_of(value: gdb.Value) -> Iterator[range]:
        if value.address is not None and value.type.strip_typedefs().code in (gdb.TYPE_CODE_ARRAY, *RECORDS):
            yield range(int(value.address), int(value.address) + value.type.sizeof)

    def all(self, frame: gdb.Frame, with_locals: bool) -> Iterator[Variable]:
        for symbol in own_symbols(frame):
            if symbol.name in ("this", "__closure"):
                yield from self.members(symbol.value(frame).dereference(), symbol.name == "this")
            elif symbol.is_argument and symbol.name:
                yield from self.variable("argument", symbol.name, symbol.value(frame))
            elif symbol.addr_class == gdb.SYMBOL_LOC_STATIC and not is_reserved(symbol.name):
                yield from self.variable("global", symbol.name, symbol.value())
            elif with_locals and is_flat(symbol.type):  # at a return, anything else has been destroyed
                yield from self.variable("local", symbol.name, symbol.value(frame))
        for symbol in self.globals:
            yield from self.variable("global", symbol.name.split("::")[-1].split("[")[0], symbol.value())

    def members(self, owner: gdb.Value, of_this: bool) -> Iterator[Variable]:
        """Gives an object's fields, or what a lambda has captured, whose names GCC starts with __."""
        for field in owner.type.strip_typedefs().fields():
            if field.is_base_class or field.name == "__this":
                yield from self.members(owner[field] if field.is_base_class else owner[field].dereference(), True)
            elif field.name and hasattr(field, "bitpos") and not field.name.startswith("_vptr"):
                name = field.name if of_this else field.name.lstrip("_")
                yield from self.variable("field" if of_this else "closure", name, owner[field])

    def named(self, frame: gdb.Frame, names: list[str]) -> Iterator[Variable]:
        for name in names:
            try:
                yield from self.variable("loop", name, frame.read_var(name))
            except ValueError:
                pass  # of another loop

    def variable(self, scope: str, name: str, value: gdb.Value) -> Iterator[Variable]:
        try:
            kind = value.type.strip_typedefs()
            if is_data(kind.target().strip_typedefs() if kind.code in REFERENCES else kind):
                yield scope, name, self.encode(value, kind)
        except Exception:  # it is optimised away or not yet constructed, or a pretty-printer has failed
            yield scope, name, "null"

    def encode(self, value: gdb.Value, kind: gdb.Type) -> str:
        if kind.code == gdb.TYPE_CODE_INT and kind.sizeof > 1:
            return str(int(value))
        name = str(kind)
        if name not in self.flat:
            self.flat[name] = kind.sizeof <= MAX_COMPARED and is_flat(kind)
        if not self.flat[name] or value.address is None:
            return to_json(Copier(self.bytes_at).copy(value))
        key = name, read(int(value.address), kind.sizeof)
        if key not in self.texts:
            if len(self.texts) > 1000:
                self.texts.clear()
            self.texts[key] = to_json(Copier(self.bytes_at).copy(value))
        return self.texts[key]

    def bytes_at(self, address: int) -> int:
        """Says how much of an array lies from an address on: a pointer's type does not."""
        stack = int(gdb.newest_frame().read_register("sp"))
        if address < stack and not any(address in span for span in self.arrays):
            return allocated_at(address)
        for spans in (self.arrays, *self.stack_arrays(address, stack)):
            for span in spans:
                if address in span:
                    return span.stop - address
        return 0

    def stack_arrays(self, address: int, stack: int) -> Iterator[list[range]]:
        frame: gdb.Frame | None = gdb.newest_frame()
        while frame and address >= stack:
            older = frame.older()
            if older is None or int(older.read_register("sp")) > address:
                if function_block(gdb.block_for_pc(int(frame.pc()))):
                    yield [span for symbol in own_symbols(frame) for span in self.span_of(symbol.value(frame))]
                return
            frame = older


def allocated_at(address: int) -> int:
    """Reads the size that glibc's malloc keeps before a block, and gives 0 for anything that does not look like one."""
    size = struct.unpack("Q", read(address - 8, 8))[0] & ~7 if address % 16 == 0 else 0
    return int(size) - 8 if 32 <= size < 1 << 30 and size % 16 == 0 else 0


def returned_value(frame: gdb.Frame, kind: gdb.Type, variables: Variables) -> str:
    """Reads a function's result at its ret instruction, where the calling conventions of x86-64 and Arm64 put it."""
    kind, machine = kind.strip_typedefs(), frame.architecture().name()
    if "x86-64" not in machine and "aarch64" not in machine:
        return "null"
    register = frame.read_register("rax" if "x86" in machine else "x0")
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_PTR) and kind.sizeof <= 8:
        value = register.cast(kind)
    elif kind.code == gdb.TYPE_CODE_BOOL:
        return to_json(bool(int(register) & 1))
    elif kind.code == gdb.TYPE_CODE_FLT and kind.sizeof == 8 and "x86" in machine:
        value = frame.read_register("xmm0")["v2_double"][0]
    elif kind.code in RECORDS and kind.sizeof > 16 and "x86" in machine:
        value = register.cast(kind.pointer()).dereference()
    else:
        return "null"
    return next((text for _, _, text in variables.variable("", "", value)), "null")
