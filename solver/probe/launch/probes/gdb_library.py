"""Reads the containers of GCC's C++ library, and the simplest of Clang's.

gdb's pretty-printers would do it too, but slowly, and only where they are installed and the library is a shared one.
"""

from __future__ import annotations

import re
from typing import Any, Callable, Iterator

from channel import MAX_FLAT, MAX_ITEMS, MORE, to_json
from gdb_values import WORD, Copier, Layout, Reader, read, text_at, unreadable, word_at


def reads(*names: str) -> Callable[[Callable[[Layout], Reader]], Callable[[Layout], Reader]]:
    def register(make: Callable[[Layout], Reader]) -> Callable[[Layout], Reader]:
        Layout.library.update(dict.fromkeys(names, make))
        return make
    return register


def member(layout: Layout, *names: str) -> tuple[int, Layout]:
    return next(layout.find(*names))


def bounds_of(layout: Layout) -> tuple[Layout | None, Callable[[int], tuple[int, int]]]:
    """Returns the item of a vector, or None for a string, and the function that returns where its items start and end."""
    if layout.name == "vector":
        start, pointer = member(layout, "_M_start", "__begin_")
        return pointer.target, lambda at: (word_at(at + start), word_at(at + start + WORD))
    if not re.match(r"std::__(cxx11|1)::basic_string<char,", str(layout.kind.tag)):
        raise KeyError(layout.name)

    def bounds(at: int) -> tuple[int, int]:
        first, length = word_at(at), word_at(at + WORD)
        if layout.size == 3 * WORD:  # Clang's library keeps a short text in place, and marks a long one by an odd first word
            first, length = (word_at(at + 2 * WORD), length) if first & 1 else (at + 1, first % 256 >> 1)
        return first, first + length
    return None, bounds


@reads("vector", "basic_string")
def row(layout: Layout) -> Reader:
    if re.match(r"[\w:]*vector<bool,", str(layout.kind.tag)):
        return flags(layout)
    item, bounds = bounds_of(layout)

    def copy(copier: Copier, at: int) -> Any:
        start, end = bounds(at)
        return copier.copy_row(item, start, (end - start) // item.size) if item else text_at(start, end - start)
    return copy


@reads("basic_string_view")
def view(layout: Layout) -> Reader:
    start, length = member(layout, "_M_str", "__data", "__data_")[0], member(layout, "_M_len", "__size", "__size_")[0]
    return lambda copier, at: text_at(word_at(at + start), word_at(at + length))


@reads("__normal_iterator", "__wrap_iter")
def iterator(layout: Layout) -> Reader:
    return lambda copier, at: copier.surroundings.position_of(word_at(at)) or unreadable("an iterator")


def bits_at(copier: Copier, address: int, count: int, kind: type) -> list[Any]:
    shown = max(0, min(count, MAX_ITEMS if copier.lists else MAX_FLAT))
    bits = int.from_bytes(read(address, (shown + 7) // 8), "little")
    copier.cells -= shown
    return [kind(bits >> index & 1) for index in range(shown)] + [MORE] * (shown < count)


def flags(layout: Layout) -> Reader:
    if any(layout.find("__size_")):
        return lambda copier, at: bits_at(copier, word_at(at), word_at(at + WORD), bool)
    start, finish = member(layout, "_M_start")[0], member(layout, "_M_finish")[0]

    def copy(copier: Copier, at: int) -> Any:
        first = word_at(at + start)
        return bits_at(copier, first, 8 * (word_at(at + finish) - first) + read(at + finish + WORD, 1)[0], bool)
    return copy


@reads("bitset")
def bitset(layout: Layout) -> Reader:
    count = int(re.findall(r"<(\d+)", str(layout.kind.tag))[0])
    return lambda copier, at: bits_at(copier, at, count, int)


@reads("array", "stack", "queue", "priority_queue", "atomic")
def wrapper(layout: Layout) -> Reader:
    offset, inner = member(layout, "_M_elems", "__elems_", "c", "_M_i")
    return lambda copier, at: copier.copy(inner, at + offset) if inner.letter else inner.reader(copier, at + offset)


@reads("unique_ptr", "shared_ptr")
def owner(layout: Layout) -> Reader:
    pointer = Layout(layout.kind.template_argument(0).pointer())
    return pointer.reader


@reads("pair", "tuple")
def group(layout: Layout) -> Reader:
    # A tuple's later items are those of its base class, which comes first.
    parts = list(layout.find("first", "second")) if layout.name == "pair" else list(layout.find("_M_head_impl"))[::-1]
    if not parts:
        raise KeyError(layout.name)
    return lambda copier, at: [copier.copy(part, at + offset) for offset, part in parts]


@reads("optional")
def optional(layout: Layout) -> Reader:
    engaged, (offset, value) = member(layout, "_M_engaged", "__engaged_")[0], member(layout, "_M_value", "__val_")
    return lambda copier, at: copier.copy(value, at + offset) if read(at + engaged, 1)[0] else None


@reads("deque")
def deque(layout: Layout) -> Reader:
    (start, place), finish = member(layout, "_M_start"), member(layout, "_M_finish")[0]
    item = member(place, "_M_cur")[1].target

    def addresses(at: int) -> Iterator[int]:
        address, first, last, block = (word_at(at + start + index * WORD) for index in range(4))
        end, size = word_at(at + finish), last - first
        while address != end:
            yield address
            address += item.size
            if address == last:
                block += WORD
                address = word_at(block)
                last = address + size
    return lambda copier, at: copier.copy_items(item, addresses(at))


def after_links(links: int, item: Layout) -> int:
    """Returns where an item lies in a node that starts with some words."""
    alignment = int(item.kind.alignof) or WORD
    return -(-links * WORD // alignment) * alignment


def chain(node: int, end: int, offset: int) -> Iterator[int]:
    while node != end:
        yield node + offset
        node = word_at(node)


@reads("list")
def linked(layout: Layout) -> Reader:
    head, item = member(layout, "_M_node")[0], Layout(layout.kind.template_argument(0))
    return lambda copier, at: copier.copy_items(item, chain(word_at(at + head), at + head, after_links(2, item)))


@reads("unordered_set", "unordered_multiset", "unordered_map", "unordered_multimap")
def hashed(layout: Layout) -> Reader:
    head, item = member(layout, "_M_before_begin")[0], Layout(member(layout, "_M_h")[1].kind.template_argument(1))

    def copy(copier: Copier, at: int) -> Any:
        items = copier.copy_items(item, chain(word_at(at + head), 0, after_links(1, item)))
        return keyed(layout, sorted(items, key=order_of))  # their own order depends on what was there before
    return copy


def order_of(item: Any) -> tuple[int, Any]:
    if isinstance(item, list):
        return 1, [order_of(part) for part in item]
    return (0, item) if isinstance(item, (int, float)) else (2 + (item == MORE), to_json(item))


@reads("set", "multiset", "map", "multimap")
def tree(layout: Layout) -> Reader:
    root, item = member(layout, "_M_parent")[0], Layout(member(layout, "_M_t")[1].kind.template_argument(1))

    def addresses(node: int) -> Iterator[int]:
        above: list[int] = []
        while node or above:
            if len(above) > 2 * 64:  # no balanced tree is so high
                raise OverflowError
            if node:
                above.append(node)
                node = word_at(node + 2 * WORD)
            else:
                yield above[-1] + after_links(4, item)
                node = word_at(above.pop() + 3 * WORD)
    return lambda copier, at: keyed(layout, copier.copy_items(item, addresses(word_at(at + root))))


def keyed(layout: Layout, items: list[Any]) -> Any:
    """Makes an object of a map's pairs. A multimap's keys repeat, so it stays a list."""
    if layout.name not in ("map", "unordered_map"):
        return items
    pairs = (pair if isinstance(pair, list) else (MORE, MORE) for pair in items)
    return {key if isinstance(key, str) else to_json(key): item for key, item in pairs}
