"""Runs a C or C++ program under gdb, and reports to tiletree what it does.

Usage: gdb -batch-silent -x gdb_probe.py --args PROGRAM ARGUMENTS...
"""

from __future__ import annotations

import os
import signal
import sys
from dataclasses import dataclass
from typing import Any, Callable

import gdb

sys.path.insert(0, os.path.dirname(__file__))

from channel import MAX_FRAMES, Channel  # noqa: E402
from gdb_code import Function, functions_in, is_optimised, short_name, users_files  # noqa: E402
from gdb_steps import Stepper  # noqa: E402
from gdb_variables import Variables, returned_value  # noqa: E402

SETTINGS = [
    "breakpoint always-inserted on",  # or each stop takes them all out and puts them back
    "displaced-stepping off", "disable-randomization off", "max-value-size unlimited",
    "print inferior-events off", "print thread-events off", "print frame-arguments none", "trust-readonly-sections on",
    "debuginfod enabled off", "debug-file-directory",  # the libraries' own debugging information is slow to load
]
FATAL = {
    "SIGSEGV": "a bad index or pointer, or a stack overflow", "SIGBUS": "a bad pointer",
    "SIGFPE": "a division by zero", "SIGABRT": "an uncaught exception, a failed assertion or a damaged heap",
    "SIGILL": "often a missing return",
}


class Hook(gdb.Breakpoint):
    """Does some work at an address, and lets the program go on unless that returns True."""

    failure: Exception | None = None

    def __init__(self, address: int, work: Callable[..., bool | None], *arguments: Any) -> None:
        super().__init__(f"*{address}", internal=True)
        self.work, self.arguments = work, arguments

    def stop(self) -> bool:
        try:
            return bool(self.work(gdb.newest_frame(), *self.arguments))
        except Exception as error:
            Hook.failure = error
        return True


@dataclass
class Call:
    number: int
    watch: dict[str, Any]
    frame: gdb.Frame
    stack_pointer: int
    return_line: int = 0


class Tracer:
    def __init__(self, channel: Channel, files: list[gdb.Symtab]) -> None:
        self.channel, self.variables = channel, Variables(files)
        self.paths = {file.fullname() for file in files}
        self.calls = 0
        self.stacks: dict[int, list[Call]] = {}
        functions: list[Function] = []
        watches = []
        for file in files:
            own = functions_in(file)
            functions += own
            watches = channel.announce(file.fullname(), [f.describe() for f in own], optimised=is_optimised(file))
        for watch in watches:
            self.hook(functions[watch["function"]], watch)
        self.stepper = Stepper(channel, self.variables, functions, Hook)

    def hook(self, function: Function, watch: dict[str, Any]) -> None:
        Hook(function.entry(), self.enter, watch, function.jumps_to(function.entry()))
        for line in watch["lines"]:
            for address in function.start_of(line):
                Hook(address, self.reach, line)
        for address, line in function.return_statements().items():
            Hook(address, self.pass_return, line)
        for address in function.returns():
            Hook(address, self.leave, function, gdb.find_pc_line(address).line)

    def stack(self) -> list[Call]:
        return self.stacks.setdefault(gdb.selected_thread().num, [])

    def enter(self, frame: gdb.Frame, watch: dict[str, Any], starts_with_loop: bool) -> bool:
        stack, pointer = self.stack(), int(frame.read_register("sp"))
        if starts_with_loop and stack and stack[-1].frame == frame:
            return False
        while stack and stack[-1].stack_pointer <= pointer:
            stack.pop()  # an exception or longjmp has left it
        self.calls += 1
        variables = list(self.variables.all(frame, with_locals=False))
        caller = self.users_frame(frame.older())
        if stack and caller:
            variables += self.variables.named(caller, stack[-1].watch["loopVariables"])
        self.channel.send("call", variables, call=self.calls, function=watch["function"],
                          parent=stack[-1].number if stack else 0, site=caller and place_of(caller))
        stack.append(Call(self.calls, watch, frame, pointer))
        self.channel.events += 1
        if self.stepper.is_due():
            self.stepper.step(frame)  # its hook at this address is not armed yet
        return self.stepper.is_due()

    def running(self, frame: gdb.Frame) -> Call | None:
        """Gives the call of a frame, and forgets those above it, which an exception has left."""
        stack = self.stack()
        while stack and stack[-1].frame != frame:
            stack.pop()
        return stack[-1] if stack else None

    def reach(self, frame: gdb.Frame, line: int) -> None:
        call = self.running(frame)
        if call:
            self.channel.send("line", call=call.number, line=line)

    def pass_return(self, frame: gdb.Frame, line: int) -> None:
        call = self.running(frame)
        if call:
            call.return_line = line

    def leave(self, frame: gdb.Frame, function: Function, last_line: int) -> bool:
        call = self.running(frame)
        if call:
            self.stack().pop()
            variables = self.variables.all(frame, with_locals=True) if call.watch["effects"] else ()
            value = returned_value(frame, function.symbol.type.target(), self.variables)
            self.channel.send("return", variables, value, call=call.number, line=call.return_line or last_line)
            self.channel.events += 1
        return self.stepper.is_due()

    def users_frame(self, frame: gdb.Frame | None) -> gdb.Frame | None:
        """Skips the frames of libraries, such as those of std::function."""
        while frame and not (frame.find_sal().symtab and frame.find_sal().symtab.fullname() in self.paths):
            frame = frame.older()
        return frame

    def report_crash(self, name: str) -> None:
        frame = self.users_frame(gdb.newest_frame())
        for _ in range(MAX_FRAMES):
            if frame:
                self.channel.send("frame", self.variables.all(frame, with_locals=True), site=place_of(frame))
                frame = self.users_frame(frame.older())
        self.channel.send("crash", text=f"{name} ({FATAL[name]})" if name in FATAL else name)


def place_of(frame: gdb.Frame) -> dict[str, Any]:
    place = frame.find_sal()
    return {"path": place.symtab.fullname(), "function": short_name(frame.name() or ""), "line": place.line}


def run(tracer: Tracer) -> int:
    """Lets the program run to its end, and gives its exit status."""
    events: list[Any] = []
    gdb.events.stop.connect(events.append)
    gdb.events.exited.connect(events.append)
    gdb.execute("handle all nostop noprint pass", to_string=True)
    gdb.execute(f"handle {' '.join(FATAL)} stop", to_string=True)
    gdb.execute("continue", to_string=True)
    while tracer.stepper.is_due() and not Hook.failure:
        tracer.stepper.arm()
        gdb.execute("continue", to_string=True)
    if Hook.failure:
        raise Hook.failure
    if hasattr(events[-1], "stop_signal"):
        tracer.report_crash(events[-1].stop_signal)
        return 128 + int(getattr(signal, events[-1].stop_signal, 0))
    if not hasattr(events[-1], "exit_code"):
        tracer.channel.send("crash", text=f"signal {gdb.convenience_variable('_exitsignal')}")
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
