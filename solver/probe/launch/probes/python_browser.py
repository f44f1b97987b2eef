"""Runs main.py in the static site's Python, as a process would: alone or under the probe, and to an exit status.

templates/site/python-worker.js has opened the standard streams, and after them the probe's connection.
"""

from __future__ import annotations

import atexit
import os
import runpy
import sys
import threading
from typing import IO, Any, NoReturn

import channel

PROGRAM = "main.py"
PROBE = os.path.join(os.path.dirname(__file__), "python_probe.py")


class Connection:
    """What the channel uses of a socket."""

    DESCRIPTOR = 3

    def sendall(self, data: bytes) -> None:
        os.write(self.DESCRIPTOR, data)

    def recv(self, size: int) -> bytes:
        return os.read(self.DESCRIPTOR, size)

    def setsockopt(self, *option: int) -> None:
        pass


def prepare() -> None:
    """Does once what every run needs. Each starts from a copy of the memory as this leaves it."""
    for module in ("pkgutil", "python_hooks"):
        __import__(module)
    setattr(channel, "connect", Connection)
    # A browser's Python has no threads, but many solutions start one just to get a larger stack.
    setattr(threading, "stack_size", lambda size=0: 0)
    setattr(threading.Thread, "start", lambda self: self.run())
    setattr(threading.Thread, "join", lambda self, timeout=None: None)


def run(watched: bool, call: str) -> NoReturn:
    streams: list[IO[str]] = [
        open(0, closefd=False), open(1, "w", closefd=False), open(2, "w", 1, errors="backslashreplace", closefd=False)]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.argv = [PROBE, PROGRAM] if watched else [PROGRAM]
    if call:
        os.environ["TILETREE_CALL"] = call
    if "random" in sys.modules:
        sys.modules["random"].seed()
    status = status_of(os.path.abspath(sys.argv[0]))
    atexit._run_exitfuncs()
    for output in (sys.stdout, *streams[1:]):
        if output and not output.closed:
            output.flush()
    os._exit(status)


def status_of(script: str) -> int:
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) % 256
        print(leaving.code, file=sys.stderr)
    except BaseException as error:
        stack: Any = error.__traceback__
        while stack and stack.tb_frame.f_code.co_filename != script:
            stack = stack.tb_next
        sys.excepthook(type(error), error.with_traceback(stack), stack)
    else:
        return 0
    return 1
