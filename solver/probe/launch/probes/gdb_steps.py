"""Reports every line of the user's code with its variables, in the stretches of a run that tiletree has asked for."""

from __future__ import annotations

from typing import Any, Callable

import gdb

from channel import Channel
from gdb_code import Function, short_name
from gdb_variables import Variables, own_symbols


class Stepper:
    def __init__(self, channel: Channel, variables: Variables, functions: list[Function], hook: Callable[..., Any]) -> None:
        self.channel, self.variables = channel, variables
        self.last = (0, 0, 0)  # the height of the stack, the line and the address of the last stop
        self.hooks = []
        for function in functions if channel.steps else []:
            entry = function.entry()
            self.hooks += [hook(address, self.step) for address in {at for at, _ in function.places if at >= entry}]
        self.armed = True
        self.arm()

    def is_due(self) -> bool:
        """Reports whether the program must stop for arm: gdb lets no breakpoint change while one is at work."""
        return self.armed != self.channel.is_stepping()

    def arm(self) -> None:
        self.armed = self.channel.is_stepping()
        for hook in self.hooks:
            hook.enabled = self.armed

    def step(self, frame: gdb.Frame) -> None:
        place, frames, caller = frame.find_sal(), 0, frame.older()
        while caller:
            frames, caller = frames + 1, caller.older()
        # A line has several pieces. It runs anew only after another line, or a jump back.
        last, self.last = self.last, (frames, place.line, int(frame.pc()))
        if not self.channel.is_stepping() or last[:2] == self.last[:2] and last[2] < self.last[2]:
            return
        variables = list(self.variables.all(frame, with_locals=False))
        for symbol in own_symbols(frame):
            # Until its declaration has run, a local holds whatever lay on the stack.
            if not symbol.is_argument and symbol.addr_class != gdb.SYMBOL_LOC_STATIC and 0 < symbol.line < place.line:
                variables += self.variables.variable("local", symbol.name, symbol.value(frame))
        site = {"path": place.symtab.fullname(), "function": short_name(frame.name() or ""), "line": place.line}
        self.channel.send("step", variables, site=site, frames=frames)
