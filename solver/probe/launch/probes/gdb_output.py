"""Follows what a C or C++ program prints, without changing how it buffers.

Text counts as printed once it is in a buffer of standard output, or when it is written without having been seen there.
"""

from __future__ import annotations

import codecs

import gdb

from gdb_values import WORD, read, word_at

MAX_PIECE = 1 << 16  # bytes that are read at once; tiletree keeps far fewer


def number(expression: str) -> int:
    try:
        return int(gdb.parse_and_eval(expression))
    except gdb.error:
        return 0


class Output:
    """It can be made once the libraries have loaded."""

    def __init__(self) -> None:
        self.stdout = number("&_IO_2_1_stdout_") and number("(long long) stdout")
        # An older gdb knows the program's copy, which is the one in use, only with its version.
        self.cout = number("&'std::cout@GLIBCXX_3.4'") or number("&'std::cout@@GLIBCXX_3.4'") or number("&'std::cout'")
        self.writers = [name for name in ("__write", "writev") if number("&" + name)]
        self.seen: dict[int, int] = {}  # how many bytes of the buffer at each address
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def buffered(self) -> str:
        """Returns what has come into the buffers since the last look."""
        # These offsets are part of the libraries' binary interfaces, and are the same in a FILE and in a streambuf.
        holders = [self.stdout, self.cout and word_at(self.cout + 30 * WORD)]
        bounds = [(word_at(holder + 4 * WORD), word_at(holder + 5 * WORD)) for holder in holders if holder]
        text = "".join(self.unseen(start, end - start) for start, end in bounds if start)
        self.seen = {start: end - start for start, end in bounds}
        return text

    def written(self, frame: gdb.Frame, writer: str) -> str:
        """Returns what is new in a call of one of the writers."""
        names = ("rdi", "rsi", "rdx") if "x86" in frame.architecture().name() else ("x0", "x1", "x2")
        file, start, count = (int(frame.read_register(name)) for name in names)
        if file % 2**32 != 1:
            return ""
        if writer == "writev":
            pieces = range(start, start + count * 2 * WORD, 2 * WORD)
            return "".join(self.unseen(word_at(at), word_at(at + WORD)) for at in pieces)
        return self.unseen(start, count)

    def unseen(self, start: int, size: int) -> str:
        seen = min(size, self.seen.pop(start, 0))
        return self.decode(read(start + seen, min(size - seen, MAX_PIECE)))
