"""The connection to tiletree, which the Python and gdb probes share.

The messages are described in solver/probe/wire.go.
"""

from __future__ import annotations

import bisect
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


def connect() -> socket.socket:
    port, password = os.environ.pop("TILETREE_PROBE").split()
    connection = socket.socket()
    connection.connect(("127.0.0.1", int(port)))
    connection.sendall(f"{password}\n".encode())
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=connection.close)  # tiletree reads until it closes, and a fork may outlive us
    return connection


class Channel:
    def __init__(self) -> None:
        self.connection = connect()
        # For each variable, the value last sent and how its entry starts.
        self.known: dict[tuple[str, str], tuple[str, str]] = {}
        self.steps: list[int] = []  # the counts of events at which steps start or stop
        self.events = 0  # the calls and returns so far, which a tracer counts
        self.process = os.getpid()
        self.waiting: list[str] = []

    def send(self, kind: str, variables: Iterable[Variable] = (), value: str = "null", **fields: Any) -> None:
        """Sends at once, since any message may be the last before the program is killed."""
        fields["kind"] = kind
        self.send_text(f'{to_json(fields)[:-1]},"variables":[{self.spell(variables)}],"value":{value}}}')

    def send_text(self, message: str) -> None:
        self.waiting.append(message)
        self.flush()

    def send_printed(self, call: int, text: str) -> None:
        self.send_text(f'{{"kind":"printed","call":{call},"text":{to_json(text)}}}')

    def queue_line(self, call: int, line: int, variables: Iterable[Variable]) -> None:
        """Lets a line wait for the next message: lines can outnumber calls many times."""
        self.waiting.append(f'{{"kind":"line","call":{call},"line":{line},"variables":[{self.spell(variables)}]}}')
        if len(self.waiting) > 1000:
            self.flush()

    def announce(self, path: str, functions: list[dict[str, Any]], **fields: Any) -> list[dict[str, Any]]:
        """Describes a source file, and waits to be told which functions to watch."""
        watches: list[dict[str, Any]] = self.ask("source", path=path, functions=functions, **fields)
        self.steps = [count for watch in watches for count in watch.get("steps", ())]
        return [watch for watch in watches if watch["function"] >= 0]

    def ask(self, kind: str, **fields: Any) -> Any:
        self.send(kind, **fields)
        # Only a question is hurried. The system joins the other messages, and delivers them even if we are killed.
        for hurry in (1, 0):
            self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, hurry)
        reply = b""
        while not reply.endswith(b"\n"):  # not makefile, whose closing at exit prints an error in Python 3.13.0
            reply += self.connection.recv(1 << 16) or b"[]\n"
        return json.loads(reply)

    def is_stepping(self) -> bool:
        return bisect.bisect(self.steps, self.events) % 2 == 1

    def spell(self, variables: Iterable[Variable]) -> str:
        spelt = []
        for scope, name, value in variables:
            last, start = self.known.get((scope, name)) or ("", f'{{"scope":"{scope}","name":{to_json(str(name))}')
            if last == value:
                spelt.append(start + "}")
            else:
                self.known[scope, name] = value, start
                spelt.append(f'{start},"value":{value}}}')
        return ",".join(spelt)

    def flush(self) -> None:
        text, self.waiting = "\n".join(self.waiting) + "\n" * bool(self.waiting), []
        try:
            if os.getpid() == self.process:  # a fork of the program is not followed
                self.connection.sendall(text.encode("utf-8", "replace"))
        except OSError:
            os._exit(1)  # tiletree has gone, and nobody else would end the program
