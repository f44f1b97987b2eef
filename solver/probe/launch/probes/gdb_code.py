"""Finds the user's functions in a program under gdb, and lists their instructions."""

from __future__ import annotations

import functools
import re
from typing import Any, Container, Iterator, NamedTuple

import gdb

SOURCE_NAME = re.compile(r"\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$", re.IGNORECASE)
LIBRARY = re.compile(r"^/usr/(include|lib|local/include|local/lib)|/include/c\+\+/|/lib/gcc/|/sysdeps/")
# The flows of solver/probe/internal/flow, by the instructions of x86-64 and Arm64.
FLOW = re.compile(r"(?:(?:repz?|bnd|notrack) +)?(?:(?P<return>ret)|(?P<jump>(?:jmpq?|b)\s+0x)|(?P<switch>jmp|br\s)"
                  r"|(?P<branch>j|b\.|[ct]bn?z\s)|(?P<call>call|blr?\s))")
TARGET = re.compile(r"\s(0x[0-9a-f]+)(?: <|$)")


def is_users(path: str) -> bool:
    return bool(SOURCE_NAME.search(path)) and not LIBRARY.search(path.replace("\\", "/"))


def is_reserved(name: str) -> bool:
    """Reports whether a name is the compiler's own."""
    return name.startswith(("__", "_GLOBAL_"))


def is_sized_late(kind: gdb.Type) -> bool:
    """Reports whether a type has a length that is known only at run time, as int[n] has."""
    return "[variable length]" in str(kind)


def users_files() -> Iterator[gdb.Symtab]:
    """Yields the source files that hold code. Before the program starts, those of shared libraries are not among them."""
    try:
        listing = gdb.execute("info sources", to_string=True) or ""
    except gdb.error:
        return  # it has no symbols at all
    for path in filter(is_users, dict.fromkeys(re.split(r", (?=/|\w:)|\n", listing))):
        try:
            # From gdb 16 on, decode_line refuses a line without code, but list takes it and makes it the current one.
            gdb.execute(f'list "{path}":1,1', to_string=True)
        except gdb.error:
            pass  # the file has gone since it was compiled
        places: Any = gdb.decode_line()[1]
        if places and places[0].symtab.fullname() == path and has_code(places[0].symtab):
            yield places[0].symtab


def has_code(symtab: gdb.Symtab) -> bool:
    table: Any = symtab.linetable()  # the published types misspell its method
    try:
        return bool(table.source_lines())  # iterating over a table that is missing crashes gdb
    except RuntimeError:
        return False  # a header


def is_optimised(symtab: gdb.Symtab, functions: list[Function]) -> bool:
    """GCC names its options. Clang's, and a pragma, show only in that some number has no one place on the stack."""
    levels = re.findall(r" -O(\w*)", symtab.producer or "")
    return bool(levels) and levels[-1] != "0" or any(function.moves_arguments() for function in functions)


@functools.lru_cache(maxsize=None)
def short_name(name: str) -> str:
    """Returns dfs for Solution::dfs<int>(int, int) const."""
    if "operator()" in name:
        return "operator()"
    while re.search(r"<[^<>]*>|\([^()]*\)", name):
        name = re.sub(r"<[^<>]*>|\([^()]*\)", "", name)
    return re.split(r"\s|\[", name.split("::")[-1])[0]


def function_block(block: gdb.Block | None) -> gdb.Block | None:
    while block and not block.function:
        block = block.superblock
    return block


def functions_in(symtab: gdb.Symtab) -> list[Function]:
    # The table of lines leads to lambdas and local classes too, which no list of symbols holds.
    found: dict[int, Function] = {}
    for entry in symtab.linetable():
        block = function_block(gdb.block_for_pc(entry.pc)) if entry.line else None
        symbol = block.function if block else None
        start = block and gdb.find_pc_line(block.start).symtab  # a lambda's symbol may name no file of its own
        if block and symbol and start and start.filename == symtab.filename and not is_reserved(symbol.name):
            function = found.setdefault(block.start, Function(block, symbol))
            function.places.append((entry.pc, entry.line))
    return list(found.values())


def place_of(frame: gdb.Frame) -> dict[str, Any]:
    place = frame.find_sal()
    return {"path": place.symtab.fullname(), "function": short_name(frame.name() or ""), "line": place.line}


class Instruction(NamedTuple):
    address: int
    end: int
    text: str
    line: int
    flow: str
    target: int


class Function:
    def __init__(self, block: gdb.Block, symbol: gdb.Symbol) -> None:
        self.block = block
        self.symbol: Any = symbol
        self.places: list[tuple[int, int]] = []  # the address and number of each piece of a line

    def describe(self) -> dict[str, Any]:
        lines = [line for _, line in self.places]
        return {"name": short_name(self.symbol.name), "first": min(lines), "last": max(lines)}

    def describe_code(self, watched: Container[int]) -> list[dict[str, Any]]:
        """watched holds the addresses of the watched functions."""
        return [{"address": i.address, "line": i.line, "target": i.target,
                 "flow": "enter" if i.flow == "call" and i.target in watched else i.flow} for i in self.instructions]

    def moves_arguments(self) -> bool:
        block: Any = self.block
        numbers = [each.name for each in block if each.is_argument and each.type.strip_typedefs().code == gdb.TYPE_CODE_INT]
        scope = numbers and gdb.execute(f"info scope *{block.start}", to_string=True)
        return any(re.search(rf"Symbol {name} is (multi-location|a variable in \$)", scope or "") for name in numbers)

    def entry(self) -> int:
        """Returns the address at which the arguments are in their places."""
        starts = sorted({address for address, _ in self.places})
        after = starts[min(1, len(starts) - 1)]
        # A stack protector, and the lengths of arguments such as int board[n][n], are set up in more pieces of the first line.
        block: Any = self.block
        if any(each.is_argument and is_sized_late(each.type) for each in block):
            opening = min(self.places)[1]
            return min((address for address, line in self.places if line > opening), default=after)
        if len(starts) > 2 and any(i.address == after and "%fs:" in i.text for i in self.instructions):
            return starts[2]
        return after

    @functools.cached_property
    def instructions(self) -> list[Instruction]:
        listing: Any = gdb.selected_inferior().architecture().disassemble(self.block.start, self.block.end - 1)
        found, line = [], 0
        for each in listing:
            address, text = int(each["addr"]), str(each["asm"])
            flow, target = FLOW.match(text), TARGET.search(text)
            line = gdb.find_pc_line(address).line or line  # Clang gives some instructions no line
            found.append(Instruction(address, address + int(each["length"]), text, line, flow and flow.lastgroup or "",
                                     int(target[1], 16) if flow and target else 0))
        return found
