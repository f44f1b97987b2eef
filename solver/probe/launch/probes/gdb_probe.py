"""Runs a C or C++ program under gdb, and reports to tiletree what it does.

Usage: gdb -batch-silent -x gdb_probe.py --args PROGRAM ARGUMENTS...
"""

from __future__ import annotations

import os
import signal
import sys
from typing import Any

import gdb

sys.path.insert(0, os.path.dirname(__file__))

from channel import Channel  # noqa: E402
from gdb_code import users_files  # noqa: E402
from gdb_tracer import Hook, Tracer  # noqa: E402
from gdb_values import read  # noqa: E402

SETTINGS = [
    "breakpoint always-inserted on",  # or each stop takes them all out and puts them back
    "displaced-stepping off", "disable-randomization off", "max-value-size unlimited", "auto-load python-scripts off",
    "print inferior-events off", "print thread-events off", "print frame-arguments none", "trust-readonly-sections on",
    "debuginfod enabled off", "debug-file-directory",  # the libraries' own debugging information is slow to load
    "host-charset UTF-8",  # whatever the locale, for the names of files and variables
]
FATAL = {
    "SIGSEGV": "a bad index or pointer", "SIGBUS": "a bad pointer",
    "SIGFPE": "a division by zero", "SIGABRT": "an uncaught exception, a failed assertion or a damaged heap",
    "SIGILL": "often a missing return",
}


def has_overflowed() -> bool:
    """Reports whether a SIGSEGV came from the end of the stack."""
    pointer = int(gdb.newest_frame().read_register("sp"))
    try:
        read(pointer, 1)
        return -4096 <= int(gdb.parse_and_eval("$_siginfo._sifields._sigfault.si_addr")) - pointer < 512
    except gdb.error as error:
        return isinstance(error, gdb.MemoryError)


def run(tracer: Tracer) -> int:
    """Lets the program run to its end, and returns its exit status."""
    events: list[Any] = []
    gdb.events.stop.connect(events.append)
    gdb.events.exited.connect(events.append)
    gdb.execute("handle all nostop noprint pass", to_string=True)
    gdb.execute(f"handle {' '.join(FATAL)} stop", to_string=True)
    while not events or Hook.chores:
        while Hook.chores:
            Hook.chores.pop(0)()
        gdb.execute("continue", to_string=True)
        if Hook.failure:
            raise Hook.failure
    if hasattr(events[-1], "stop_signal"):
        name = events[-1].stop_signal
        overflow = name == "SIGSEGV" and has_overflowed()
        tracer.report_crash("a stack overflow" if overflow else f"{name} ({FATAL[name]})" if name in FATAL else name, overflow)
        return 128 + int(getattr(signal, name, 0))
    if not hasattr(events[-1], "exit_code"):
        tracer.channel.send("crash", text=f"signal {gdb.convenience_variable('_exitsignal')}")
    tracer.channel.flush()
    return int(getattr(events[-1], "exit_code", 1))


def main() -> int:
    channel = Channel()
    for setting in SETTINGS:
        try:
            gdb.execute(f"set {setting}")
        except gdb.error:
            pass  # an older gdb
    gdb.execute("unset environment TILETREE_PROBE")
    files = list(users_files())
    if not files:
        channel.send("refused", text="debug-info" if gdb.objfiles() else "language")
        return 1
    try:
        gdb.execute("starti", to_string=True)  # from here on, addresses are final
    except gdb.error:
        channel.send("refused", text="ptrace")
        return 1
    channel.send("process", process=gdb.selected_inferior().pid)
    try:
        return run(Tracer(channel, files))
    except Exception as error:
        channel.send("lost", text=f"tiletree's probe for gdb failed with {error!r}")
        raise


gdb.execute(f"quit {main()}")
