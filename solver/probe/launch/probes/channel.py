"""The connection to tiletree, which the Python and gdb probes share.

The messages are described in solver/probe/wire.go.
"""

from __future__ import annotations

import json
import os
import socket
from typing import Any, Iterable, Tuple

# A scope, a name, and a value as JSON.
Variable = Tuple[str, str, str]

# How much of a value is reported. What lies beyond is replaced by MORE.
MORE = "…"
MAX_CELLS = 5000
MAX_FLAT = 1000  # items of a list that neither holds lists nor lies in one
MAX_ITEMS = 64  # items of anything else
MAX_NESTING = 6
MAX_TEXT = 200
MAX_FRAMES = 20  # of a crash's stack

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def shorten(text: str) -> str:
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + MORE


class Channel:
    def __init__(self) -> None:
        port, password = os.environ.pop("TILETREE_PROBE").split()
        self.connection = socket.socket()
        self.connection.connect(("127.0.0.1", int(port)))
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.last_values: dict[tuple[str, str], str] = {}
        self.process = os.getpid()
        self.waiting = [password]
        self.flush()

    def send(self, kind: str, variables: Iterable[Variable] = (), value: str = "null", **fields: Any) -> None:
        """Sends at once, since any message may be the last before the program is killed."""
        fields["kind"] = kind
        self.waiting.append(f'{to_json(fields)[:-1]},"variables":[{self.spell(variables)}],"value":{value}}}')
        self.flush()

    def queue_line(self, call: int, line: int, variables: Iterable[Variable]) -> None:
        """Lets a line wait for the next message: lines can outnumber calls many times."""
        self.waiting.append(f'{{"kind":"line","call":{call},"line":{line},"variables":[{self.spell(variables)}]}}')
        if len(self.waiting) > 1000:
            self.flush()

    def announce(self, path: str, functions: list[dict[str, Any]], **fields: Any) -> list[dict[str, Any]]:
        """Describes a source file, and waits to be told which functions to watch."""
        self.send("source", path=path, functions=functions, **fields)
        reply = b""
        while not reply.endswith(b"\n"):  # not makefile, whose closing at exit prints an error in Python 3.13.0
            reply += self.connection.recv(1 << 16) or b"[]\n"
        watches: list[dict[str, Any]] = json.loads(reply)
        return watches

    def spell(self, variables: Iterable[Variable]) -> str:
        spelt = []
        for scope, name, value in variables:
            changed = "" if self.last_values.get((scope, name)) == value else f',"value":{value}'
            self.last_values[scope, name] = value
            spelt.append(f'{{"scope":"{scope}","name":{to_json(str(name))}{changed}}}')
        return ",".join(spelt)

    def flush(self) -> None:
        text, self.waiting = "\n".join([*self.waiting, ""]), []
        try:
            if os.getpid() == self.process:  # a fork of the program is not followed
                self.connection.sendall(text.encode("utf-8", "replace"))
        except OSError:
            os._exit(1)  # tiletree has gone, and nobody else would end the program
