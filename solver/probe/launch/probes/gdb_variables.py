"""Lists the variables that a frame of a C or C++ program can see."""

from __future__ import annotations

import collections
import functools
import re
from typing import Any, Callable, Iterable, Iterator

import gdb

from channel import Variable, to_json
from gdb_code import function_block, is_reserved, is_sized_late, is_users
from gdb_library import bounds_of
from gdb_values import MAX_COMPARED, RECORDS, REFERENCES, WORD, Copier, Layout, read, unreadable, word_at

MAX_SEARCHED = 200  # frames that are searched for an iterator's container


class Slot:
    """A variable, and the way to find it from a frame."""

    def __init__(self, scope: str, name: str, layout: Layout, locate: Callable[[gdb.Frame], int], line: int = 0) -> None:
        self.scope, self.name, self.line, self.locate = scope, name, line, locate
        self.is_reference = layout.kind.code in REFERENCES
        self.layout = layout.target if self.is_reference else layout
        self.last = b"", ""  # the bytes and the text of a flat value, to spare copying it again
        self.sized_late: Any = None  # the symbol, if its type has a length that is known only at run time

    @staticmethod
    def of(symbol: Any, scope: str, name: str = "") -> Slot:
        def locate(frame: gdb.Frame) -> int:
            return int(symbol.value(frame).address)  # of a reference, gdb returns what it refers to
        address = symbol.addr_class == gdb.SYMBOL_LOC_STATIC and int(symbol.value().address)
        slot = Slot(scope, name or symbol.name, Layout(symbol.type), (lambda frame: address) if address else locate, symbol.line)
        slot.sized_late = symbol if is_sized_late(slot.layout.kind) else None
        return slot

    def layout_in(self, frame: gdb.Frame) -> Layout:
        if self.sized_late is None:
            return self.layout
        frame.select()  # an older gdb looks for the length in the selected frame
        try:
            value = self.sized_late.value(frame)
            return Layout(value.dereference().type.pointer() if self.layout.kind.code == gdb.TYPE_CODE_PTR else value.type)
        finally:
            gdb.newest_frame().select()

    def members(self, scope: str) -> Iterator[Slot]:
        """Yields the members of this record, or of the one that this points to."""
        pointer = self.layout.kind.code == gdb.TYPE_CODE_PTR

        def locate(offset: int, refers: bool, frame: gdb.Frame) -> int:
            address = offset + (word_at(self.locate(frame)) if pointer else self.locate(frame))
            return word_at(address) if refers else address
        for field, offset, layout in (self.layout.target if pointer else self.layout).members:
            if not field.bitsize:
                yield Slot(scope, field.name, layout, functools.partial(locate, offset, layout.kind.code in REFERENCES))


def own_slots(block: Any) -> Iterator[Slot]:
    """Yields the variables of a block and of those around it in its function, the innermost first."""
    closure = None
    while block:
        for symbol in block:
            if symbol.name in ("this", "__closure"):
                owner = Slot.of(symbol, "")
                closure = owner.layout.target.kind if "operator()" in block.function.name else None
                yield from fields_of(owner, is_closure=symbol.name == "__closure" or bool(closure and not closure.tag))
            elif (symbol.is_variable or symbol.is_argument) and symbol.name and not is_reserved(symbol.name):
                static = symbol.addr_class == gdb.SYMBOL_LOC_STATIC
                slot = Slot.of(symbol, "argument" if symbol.is_argument else "global" if static else "local")
                if not closure or slot.layout.kind != closure:  # a lambda may be handed itself
                    yield slot
        block = None if block.function else block.superblock


def fields_of(owner: Slot, is_closure: bool) -> Iterator[Slot]:
    """Yields an object's fields, or what a lambda has captured, whose names GCC starts with __."""
    for slot in owner.members("closure" if is_closure else "field"):
        if is_closure:
            slot.name = re.sub("^__", "", slot.name)
        yield from fields_of(slot, is_closure=False) if slot.name in ("this", "") else [slot]


def globals_in(files: Iterable[gdb.Symtab]) -> list[Slot]:
    blocks: list[Any] = [block for file in files for block in (file.global_block(), file.static_block())]
    symbols = {re.sub(r"\[.*", "", symbol.name): symbol for block in blocks for symbol in block
               if symbol.is_variable and symbol.addr_class == gdb.SYMBOL_LOC_STATIC and not is_reserved(symbol.name)
               and is_users(symbol.symtab.fullname())}
    short = {name: name.split("::")[-1] for name in symbols}
    uses = collections.Counter(short.values())
    slots = [Slot.of(symbol, "global", short[name] if uses[short[name]] == 1 else name) for name, symbol in symbols.items()]
    return sorted((slot for slot in slots if slot.layout.is_data), key=lambda slot: slot.line)


class Variables:
    def __init__(self, files: Iterable[gdb.Symtab]) -> None:
        self.globals = globals_in(files)
        self.slots: dict[int, list[Slot]] = {}
        self.found: dict[tuple[int, str], Slot | None] = {}
        # What bytes_at has found on the stack, for the call that is being read and for its parent. Walking the stack is slow.
        self.extents: dict[tuple[int, int], int | None] = {}
        self.inherited_extents: dict[tuple[int, int], int | None] = {}

    def own(self, frame: gdb.Frame) -> list[Slot]:
        """Returns a frame's arguments, fields and locals."""
        address = int(frame.pc())
        if address not in self.slots:
            self.slots[address] = [slot for slot in own_slots(frame.block()) if slot.layout.is_data]
        return self.slots[address]

    def all(self, frame: gdb.Frame, wanted_local: Callable[[Slot], bool] = lambda slot: False) -> list[Variable]:
        return [(slot.scope, slot.name, self.encode(slot, frame))
                for slot in self.own(frame) + self.globals if slot.scope != "local" or wanted_local(slot)]

    def objects(self, frame: gdb.Frame) -> dict[str, int]:
        """Returns the address of what each argument points or refers to."""
        found = {}
        for slot in self.own(frame):
            if slot.scope == "argument" and (slot.is_reference or slot.layout.kind.code == gdb.TYPE_CODE_PTR):
                try:
                    found[slot.name] = slot.locate(frame) if slot.is_reference else word_at(slot.locate(frame))
                except (gdb.error, TypeError):
                    pass  # it is optimised away
        return {name: address for name, address in found.items() if address}

    def named(self, frame: gdb.Frame, scope: str, names: Iterable[str]) -> Iterator[Variable]:
        """Yields those of some variables that are in scope; of a condition's, only numbers, truth values and texts."""
        address = int(frame.pc())
        for name in names:
            if (address, name) not in self.found:
                self.found[address, name] = self.find(frame, name)
            slot = self.found[address, name]
            if slot and (scope != "tested" or is_scalar(slot.layout)):
                yield scope, name, self.encode(slot, frame)

    def find(self, frame: gdb.Frame, name: str) -> Slot | None:
        base, *fields = re.split(r"\.|->", re.sub("^this->", "", name))
        line = frame.find_sal().line
        slots = [slot for slot in self.own(frame) if slot.line <= line] + self.globals
        found = next((slot for slot in slots if slot.name == base), None)
        return next((slot for slot in found.members("") if slot.name == fields[0]), None) if found and fields else found

    def encode(self, slot: Slot, frame: gdb.Frame) -> str:
        try:
            address, layout = slot.locate(frame), slot.layout_in(frame)
            if not layout.is_flat or layout.size > MAX_COMPARED:
                return to_json(Copier(self).copy(layout, address))
            data = read(address, layout.size)
            if data != slot.last[0]:
                slot.last = data, to_json(Copier(self).copy(layout, address))
            return slot.last[1]
        except (gdb.error, TypeError, ValueError, OverflowError):  # it is optimised away, or not yet constructed
            return to_json(unreadable(slot.name))

    def returned(self, frame: gdb.Frame, layout: Layout) -> str:
        """Reads a function's result at its last instruction, where the calling conventions of x86-64 and Arm64 put it."""
        machine, code = frame.architecture().name(), layout.kind.code
        x86 = "x86-64" in machine
        if code == gdb.TYPE_CODE_VOID or not x86 and "aarch64" not in machine:
            return "null"
        if layout.letter in ("f", "d"):
            register = frame.read_register("xmm0")["v2_int64"][0] if x86 else frame.read_register("v0")["d"]["u"][0]
            registers = [int(register)]
        else:
            registers = [int(frame.read_register(name)) for name in (("rax", "rdx") if x86 else ("x0", "x1"))]
        copier = Copier(self, b"".join((each % 2**64).to_bytes(8, "little") for each in registers))
        if code in RECORDS and layout.size > 16 and x86:
            return to_json(copier.copy(layout, registers[0]))
        # Where a small class comes back depends on its constructors, which gdb does not show.
        whole_numbers = layout.name == "pair" and all(part.letter not in "fd" for _, _, part in layout.members)
        if layout.size <= 16 and (whole_numbers or code not in RECORDS and (layout.letter or code != gdb.TYPE_CODE_FLT)):
            return to_json(copier.copy(layout, 0))
        return "null"

    def bytes_at(self, address: int, item: Layout) -> int | None:
        key = address, item.size
        self.extents[key] = self.inherited_extents[key] if key in self.inherited_extents else self.measure(address, item)
        return self.extents[key]

    def measure(self, address: int, item: Layout) -> int | None:
        holder, at_end = frame_holding(address), False
        frame = holder or gdb.newest_frame()
        for slot in self.own(holder) if holder else self.globals:
            try:
                start, layout = slot.locate(frame), slot.layout_in(frame)
            except (gdb.error, TypeError):
                continue  # it is optimised away, or has no length yet
            size = layout.size
            at_end |= layout.kind.code == gdb.TYPE_CODE_ARRAY and address == start + size
            if start <= address < start + size:
                # Rows end with their plane, where there are several.
                while item.kind.code == layout.kind.code == gdb.TYPE_CODE_ARRAY and layout.target.size > item.size:
                    layout = layout.target
                    size = layout.size
                is_array = layout.kind.code == gdb.TYPE_CODE_ARRAY or size > item.size
                return size - (address - start) % size if is_array else None
        return 0 if at_end else None if holder else allocated_at(address)

    def position_of(self, address: int) -> str | None:
        for frame, _ in zip(frames_with_symbols(), range(MAX_SEARCHED)):
            for slot in self.globals + self.own(frame):
                try:
                    item, bounds = bounds_of(slot.layout)
                    start, end = bounds(slot.locate(frame))
                except (KeyError, StopIteration, RuntimeError, TypeError):
                    continue  # no vector or string, or one that is not constructed yet
                if 0 < start <= address <= end < start + (1 << 30):
                    return f"{slot.name}.begin() + {(address - start) // (item.size if item else 1)}"
        return None


def is_scalar(layout: Layout) -> bool:
    return bool(layout.letter) or layout.kind.code == gdb.TYPE_CODE_ENUM or layout.name == "basic_string"


def frames_with_symbols() -> Iterator[gdb.Frame]:
    frame: gdb.Frame | None = gdb.newest_frame()
    while frame:
        if function_block(gdb.block_for_pc(int(frame.pc()))):
            yield frame
        frame = frame.older()


def frame_holding(address: int) -> gdb.Frame | None:
    """Returns the frame in whose part of the stack an address lies."""
    bottom = int(gdb.newest_frame().read_register("sp"))
    for frame in frames_with_symbols() if bottom <= address < bottom + (1 << 32) else ():
        older = frame.older()
        if older is None or int(older.read_register("sp")) > address:
            return frame
    return None


def allocated_at(address: int) -> int | None:
    """Reads the size that glibc's malloc keeps before a block, and returns None for anything that does not look like one."""
    size = word_at(address - WORD) & ~7 if address % 16 == 0 else 0
    return size - WORD if 32 <= size < 1 << 30 and size % 16 == 0 else None
