"""Finds the user's functions in a program under gdb, and the instructions at which they start and return."""

from __future__ import annotations

import os
import re
from typing import Any, Iterator

import gdb

SOURCE_NAME = re.compile(r"\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$", re.IGNORECASE)
LIBRARY = re.compile(r"^/usr/(include|lib|local/include|local/lib)|/include/c\+\+/|/lib/gcc/|/sysdeps/")
RETURN = re.compile(r"(repz? +)?ret")
JUMP = re.compile(r"(?:jmpq?|b)\s+(0x[0-9a-f]+)")
BRANCH = re.compile(r"j[a-z]+\s|b\.|[ct]bn?z\s")


def is_users(path: str) -> bool:
    return bool(SOURCE_NAME.search(path)) and not LIBRARY.search(path.replace("\\", "/"))


def is_reserved(name: str) -> bool:
    """Reports whether a name is the compiler's own."""
    return name.startswith(("__", "_GLOBAL_"))


def users_files() -> Iterator[gdb.Symtab]:
    """Gives the source files that hold code. Before the program starts, those of shared libraries are not among them."""
    try:
        listing = gdb.execute("info sources", to_string=True) or ""
    except gdb.error:
        return  # it has no symbols at all
    for path in dict.fromkeys(re.split(r", |\n", listing)):
        try:
            places = gdb.decode_line(f"'{path}':1")[1] if is_users(path) else None
        except gdb.error:
            continue  # a header without code
        if places:
            yield places[0].symtab


def is_optimised(symtab: gdb.Symtab) -> bool:
    levels = re.findall(r" -O(\w*)", symtab.producer or "")
    return bool(levels) and levels[-1] != "0"


def short_name(name: str) -> str:
    """Gives dfs for Solution::dfs<int>(int, int) const."""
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
        if block and symbol and symbol.symtab.filename == symtab.filename and not is_reserved(symbol.name):
            function = found.setdefault(block.start, Function(block, symbol))
            function.places.append((entry.pc, entry.line))
    return list(found.values())


class Function:
    def __init__(self, block: gdb.Block, symbol: gdb.Symbol) -> None:
        self.block = block
        self.symbol: Any = symbol
        self.places: list[tuple[int, int]] = []  # the address and number of each piece of a line

    def describe(self) -> dict[str, Any]:
        lines = [line for _, line in self.places]
        return {"name": short_name(self.symbol.name), "first": min(lines), "last": max(lines)}

    def entry(self) -> int:
        """Gives the address at which the arguments are in their places."""
        starts = sorted({address for address, _ in self.places})
        instructions = self.instructions()
        after = starts[min(1, len(starts) - 1)]
        # A stack protector is set up in a second piece of the first line.
        if len(starts) > 2 and any(address == after and "%fs:" in text for address, text, _ in instructions):
            after = starts[2]
        return after

    def jumps_to(self, address: int) -> bool:
        return any(re.search(rf"\s{address:#x}\b", text) for _, text, _ in self.instructions())

    def start_of(self, line: int) -> list[int]:
        return sorted(address for address, number in self.places if number == line)[:1]

    def instructions(self) -> list[tuple[int, str, int]]:
        """Gives the address, text and length of each instruction."""
        listing: Any = gdb.selected_inferior().architecture().disassemble(self.block.start, self.block.end - 1)
        return [(int(i["addr"]), str(i["asm"]), int(i["length"])) for i in listing]

    def returns(self) -> list[int]:
        return [address for address, text, _ in self.instructions() if RETURN.match(text)]

    def return_statements(self) -> dict[int, int]:
        """Gives the line of each return statement by its last instruction. All lead to one ret, at the closing brace."""
        source = source_lines(self.symbol.symtab.fullname())
        last = max(line for _, line in self.places)
        found = {}
        for address, text, length in self.instructions():
            line, jump = gdb.find_pc_line(address).line, JUMP.match(text)
            if re.search(r"\breturn\b", source.get(line, "")) and (jump or not BRANCH.match(text)):
                following = gdb.find_pc_line(int(jump[1], 16) if jump else address + length).line
                if following != line and (following == last or source.get(following, "").strip()[:1] == "}"):
                    found[address] = line
        return found


def source_lines(path: str) -> dict[int, str]:
    if not os.path.isfile(path):
        return {}
    with open(path, encoding="latin-1") as file:
        return dict(enumerate(file, 1))
