"""Reports the calls, lines and returns of the watched functions, through sys.settrace."""

from __future__ import annotations

import dis
import os
import sys
import threading
from types import CodeType, FrameType, FunctionType
from typing import Any, Callable, Iterator

from channel import MAX_ITEMS, Channel, Variable
from python_outline import Outline
from python_values import Encoder, encode, fields_of, is_data

RETURNS = {number for name, number in dis.opmap.items() if name in ("RETURN_VALUE", "RETURN_CONST")}
VARARGS, VARKEYWORDS, RESUMABLE = 0x4, 0x8, 0x20 | 0x80 | 0x200  # flags of a code object
REPORT_FRAMES = 100  # ample for copying and sending a value
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


class Tracer:
    def __init__(self, channel: Channel, folder: str) -> None:
        self.channel = channel
        self.folder, self.own_folder = os.path.join(folder, ""), os.path.dirname(__file__)
        self.encoder = Encoder()
        self.lock = threading.RLock()
        self.calls = 0
        self.outlines: dict[str, Outline | None] = {}  # None for a file that is not the user's
        self.numbers: dict[tuple[str, int, str], int] = {}
        self.watches: dict[int, dict[str, Any]] = {}
        # Each code object is kept, so that its id stays its own.
        self.seen: dict[int, tuple[CodeType, dict[str, Any] | None]] = {}

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        known = self.seen.get(id(frame.f_code))
        if known is None:
            known = self.seen[id(frame.f_code)] = frame.f_code, self.report(self.watch_of, frame.f_code)
        if known[1] is None:
            return None
        return frame.f_trace or self.report(Call, self, frame, known[1])  # a generator that resumes has its Call

    def report(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Does the probe's work in frames that do not count against the program's recursion limit."""
        with self.lock:
            limit = get_limit()
            set_limit(min(limit + REPORT_FRAMES, 2**31 - 1))
            try:
                return work(*arguments)
            except Exception as error:  # it must not reach the program
                self.channel.send("lost", text=f"tiletree's probe for Python failed with {error!r}")
                sys.settrace(None)
                return None
            finally:
                set_limit(limit)

    def watch_of(self, code: CodeType) -> dict[str, Any] | None:
        path = code.co_filename
        if path not in self.outlines:
            self.outlines[path] = self.announce(path) if self.is_users(path) else None
        return self.watches.get(self.numbers.get((path, code.co_firstlineno, code.co_name), -1))

    def is_users(self, path: str) -> bool:
        path = os.path.realpath(path)
        library = "-packages" in path or path.startswith((os.path.dirname(os.__file__), self.own_folder))
        return path.startswith(self.folder) and os.path.isfile(path) and not library

    def announce(self, path: str) -> Outline:
        outline = Outline(path)
        for line, name in outline.functions:
            self.numbers[path, line, name] = len(self.numbers)
        watches = self.channel.announce(path, list(outline.functions.values()), outlined=True)
        self.watches = {watch["function"]: watch for watch in watches}
        return outline

    def variables(self, frame: FrameType, with_locals: bool) -> Iterator[Variable]:
        for scope, name, value in self.visible(frame):
            if is_data(value) and (with_locals or scope != "local"):
                yield scope, name, self.encoder.encode(name, value)

    def visible(self, frame: FrameType) -> Iterator[tuple[str, str, Any]]:
        code, values = frame.f_code, frame.f_locals
        if values is not frame.f_globals:
            count = code.co_argcount + code.co_kwonlyargcount
            arguments = code.co_varnames[:count + bool(code.co_flags & VARARGS) + bool(code.co_flags & VARKEYWORDS)]
            for name in dict.fromkeys([*arguments, *values]):
                scope = "argument" if name in arguments else "closure" if name in code.co_freevars else "local"
                if name == "self" and name in values:
                    yield from (("field", *field) for field in fields_of(values[name]).items())
                elif name in values:
                    yield scope, name, values[name]
            yield from (("closure", *cell) for cell in helpers_cells(frame).items() if cell[0] not in values)
        outline = self.outlines.get(code.co_filename)
        for name, value in list(frame.f_globals.items()):
            if outline and (name in outline.names_read or values is frame.f_globals) and not name.startswith("__"):
                yield "global", name, value


def helpers_cells(frame: FrameType) -> dict[str, Any]:
    """Gives the closure variables that a nested function reaches only through its sibling functions."""
    cells = {}
    for helper in map(frame.f_locals.get, frame.f_code.co_freevars):
        if type(helper) is FunctionType:
            for name, cell in zip(helper.__code__.co_freevars, helper.__closure__ or ()):
                try:
                    cells[name] = cell.cell_contents
                except ValueError:
                    pass  # not yet assigned
    return cells


def loop_variables(frame: FrameType, names: list[str]) -> Iterator[Variable]:
    values = frame.f_locals
    return (("loop", name, encode(values[name], MAX_ITEMS)) for name in names if name in values)


class Call:
    """The trace function of one watched frame."""

    def __init__(self, tracer: Tracer, frame: FrameType, watch: dict[str, Any]) -> None:
        tracer.calls += 1
        self.tracer, self.watch, self.number = tracer, watch, tracer.calls
        self.after_test = False
        frame.f_trace_lines = bool(watch["lines"] or watch["tests"])
        parent, site = self.callers(frame)
        variables = list(tracer.variables(frame, with_locals=False))
        if parent and site:
            variables += loop_variables(site, parent.watch["loopVariables"])
        tracer.channel.send("call", variables, call=self.number, function=watch["function"],
                            parent=parent.number if parent else 0, site=site and place_of(site))

    def callers(self, frame: FrameType) -> tuple[Call | None, FrameType | None]:
        """Gives the nearest watched call, and the frame that this call is written in, past any decorator's."""
        users, caller = [], frame.f_back
        while caller and not isinstance(caller.f_trace, Call):
            if self.tracer.outlines.get(caller.f_code.co_filename):
                users.append(caller)
            caller = caller.f_back
        if caller and isinstance(caller.f_trace, Call):
            return caller.f_trace, next((inner for inner in users if inner.f_code.co_name[0] == "<"), caller)
        return None, next(iter(users), None)

    def __call__(self, frame: FrameType, event: str, argument: object) -> Call:
        if event == "line":
            line = frame.f_lineno
            at_test = line in self.watch["tests"]
            if at_test or self.after_test or line in self.watch["lines"]:
                self.tracer.report(self.send_line, frame, at_test)
            self.after_test = at_test
        elif event == "return":
            self.tracer.report(self.send_return, frame, argument)
        return self

    def send_line(self, frame: FrameType, at_test: bool) -> None:
        variables = loop_variables(frame, self.watch["loopVariables"]) if at_test else ()
        self.tracer.channel.queue_line(self.number, frame.f_lineno, variables)
        if frame.f_lineno in self.watch["lines"]:
            self.tracer.channel.flush()

    def send_return(self, frame: FrameType, value: object) -> None:
        resumable = bool(frame.f_code.co_flags & RESUMABLE)
        if resumable or frame.f_code.co_code[frame.f_lasti] in RETURNS:  # else an exception is passing through
            variables = self.tracer.variables(frame, with_locals=True) if self.watch["effects"] else ()
            self.tracer.channel.send("return", variables, encode(value),
                                     call=self.number, line=frame.f_lineno, resumable=resumable)


def place_of(frame: FrameType, line: int = 0) -> dict[str, Any]:
    return {"path": frame.f_code.co_filename, "function": frame.f_code.co_name, "line": line or frame.f_lineno}
