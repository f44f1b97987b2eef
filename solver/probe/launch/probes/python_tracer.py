"""Reports the calls, lines and returns of the watched functions, through sys.settrace."""

from __future__ import annotations

import dis
import io
import os
import sys
import threading
from types import CodeType, FrameType, FunctionType
from typing import Any, Callable, Iterable, Mapping

from channel import MAX_ITEMS, Channel, Variable, to_json
from python_outline import Outline
from python_steps import Stepper
from python_values import SCALARS, Encoder, encode, fields_of, is_data
from python_variables import Seen, entry_values, own_variables, parameters_of, passed_to, tested_variables

RETURNS = {number for name, number in dis.opmap.items() if name in ("RETURN_VALUE", "RETURN_CONST")}
RESUMABLE = 0x20 | 0x80 | 0x200  # the flags of generators and coroutines
MAX_PRINTED = 4096  # bytes of one call's output; tiletree keeps fewer
NO_LINES = range(0)
OWN_FOLDER = os.path.dirname(__file__)


class RecursionLimit:
    """Keeps the probe's frames from counting against the program's limit, which the program still sees as its own."""

    OWN_FRAMES = 60  # ample for those under the program's, and for copying a value above them

    def __init__(self) -> None:
        self.set_real, self.extra = sys.setrecursionlimit, 0
        self.set(sys.getrecursionlimit())
        setattr(sys, "getrecursionlimit", lambda: self.frames)
        setattr(sys, "setrecursionlimit", self.set)

    def set(self, frames: int) -> None:
        self.set_real(min(frames + self.OWN_FRAMES + self.extra, 2**31 - 1))
        self.frames = frames

    def allow(self, extra: int) -> None:
        self.extra = extra
        self.set(self.frames)


class Function:
    """A watched function: what tiletree wants of it, and what stays the same between its calls."""

    def __init__(self, watch: dict[str, Any], code: CodeType, outline: Outline) -> None:
        self.number, self.effects, self.output = watch["function"], watch["effects"], watch["output"]
        self.lines, self.loop_variables = set(watch["lines"]), watch["loopVariables"]
        self.tests, self.heads = dict(zip(watch["tests"], watch["tested"])), outline.heads
        self.code, self.parameters, self.names_read = code, parameters_of(code), outline.names_read
        self.wrapped = outline.functions[code.co_firstlineno, code.co_name]["wrapped"]
        self.plain = not code.co_freevars and "self" not in self.parameters  # it starts with its arguments alone
        self.global_names: list[str] = []
        self.global_count = 0

    def globals_in(self, scope: Mapping[str, Any]) -> list[Seen]:
        if len(scope) != self.global_count:
            self.global_count = len(scope)
            self.global_names = [name for name in list(scope) if name in self.names_read and not name.startswith("__")]
        return [("global", name, scope[name]) for name in self.global_names if name in scope and is_data(scope[name])]


class Tracer:
    def __init__(self, channel: Channel, folder: str) -> None:
        self.channel, self.folder = channel, os.path.join(folder, "")
        self.encoder, self.limit, self.lock = Encoder(), RecursionLimit(), threading.RLock()
        self.calls = 0
        self.stepper = Stepper(channel, self.variables_of, self.report)
        self.stdout: Any = sys.stdout
        self.own_wrapper: CodeType | None = None
        self.outlines: dict[str, Outline | None] = {}  # None for a file that is not the user's
        self.numbers: dict[tuple[str, int, str], int] = {}
        self.watches: dict[int, dict[str, Any]] = {}
        # Each code object is kept, so that its id stays its own, with its Function and whether it may be a decorator's.
        self.seen: dict[int, tuple[CodeType, Function | None, bool]] = {}
        self.sites: dict[tuple[int, int], str] = {}

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        _, function, may_wrap = self.seen.get(id(frame.f_code)) or self.report(self.meet, frame.f_code) or (None, None, False)
        caller = frame.f_back if self.channel.steps and self.channel.is_stepping() else None
        if caller and self.outlines.get(caller.f_code.co_filename):
            self.report(self.stepper.before_call_from, caller)
        if function is None:
            steps = self.stepper if self.channel.steps and self.outlines.get(frame.f_code.co_filename) else None
            return may_wrap and self.report(self.wrapper_call, frame) or steps
        resumed, frame.f_trace = frame.f_trace, None  # a generator has its Call, which has not printed what is held back
        if function.output:
            self.report(self.collect_output)
        return resumed or self.report(Call, self, function, frame, frame.f_locals, frame.f_globals)

    def report(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Does the probe's work, whose failure must not reach the program."""
        with self.lock:
            try:
                return work(*arguments)
            except RecursionError:
                raise  # the program is past its own limit by now
            except Exception as error:
                self.channel.send("lost", text=f"tiletree's probe for Python failed with {error!r}")
                sys.settrace(None)
                return None

    def meet(self, code: CodeType) -> tuple[CodeType, Function | None, bool]:
        if id(code) not in self.seen:
            outline = self.outline_of(code.co_filename)
            watch = self.watches.get(self.numbers.get((code.co_filename, code.co_firstlineno, code.co_name), -1))
            may_wrap = code is self.own_wrapper or bool(outline and (code.co_freevars or code.co_name == "__call__"))
            self.seen[id(code)] = code, Function(watch, code, outline) if watch and outline else None, may_wrap
        return self.seen[id(code)]

    def outline_of(self, path: str) -> Outline | None:
        if path not in self.outlines:
            self.outlines[path] = self.announce(path) if self.is_users(path) else None
        return self.outlines[path]

    def is_users(self, path: str) -> bool:
        """A user's file lies in the program's folder, and not in an installation of Python or of packages below that."""
        path = os.path.realpath(path)
        libraries = [os.path.join(os.path.realpath(folder), "") for folder in (os.path.dirname(os.__file__), OWN_FOLDER)]
        installed = any(path.startswith(folder) and not self.folder.startswith(folder) for folder in libraries)
        installed |= not {"site-packages", "dist-packages"}.isdisjoint(path[len(self.folder):].split(os.sep))
        return path.startswith(self.folder) and os.path.isfile(path) and not installed

    def announce(self, path: str) -> Outline:
        outline = Outline(path)
        for line, name in outline.functions:
            self.numbers[path, line, name] = len(self.numbers)
        watches = self.channel.announce(path, list(outline.functions.values()), outlined=True, text=outline.text)
        self.watches = {watch["function"]: watch for watch in watches}
        return outline

    def wrapper_call(self, frame: FrameType) -> WrapperCall | None:
        """Follows a call if it is a decorator's, around a watched function."""
        code, values = frame.f_code, frame.f_locals
        arguments, keywords = passed_to(code, values) if frame.f_trace is None else ([], {})
        held = [values.get(name) for name in code.co_freevars]
        if code.co_name == "__call__" and arguments:
            held += fields_of(arguments.pop(0), with_code=True).values()
        for inner in held:
            if type(inner) is FunctionType and not (inner.__code__.co_flags | code.co_flags) & RESUMABLE:
                function = self.meet(inner.__code__)[1]
                if function and (function.wrapped or code is self.own_wrapper):
                    frame.f_trace_lines = False
                    return WrapperCall(self, function, inner, arguments, keywords)
        return None

    def variables_of(self, frame: FrameType) -> list[Variable]:
        """Returns all that a frame can see, its locals too."""
        outline, at_top = self.outlines[frame.f_code.co_filename], frame.f_code.co_name == "<module>"
        # Since Python 3.12 a comprehension has no frame of its own, so the top of a file has locals too.
        own = {name: value for name, value in frame.f_locals.items() if not at_top or frame.f_globals.get(name) is not value}
        seen = list(own_variables(frame.f_code, own))
        seen += [("global", name, value) for name, value in list(frame.f_globals.items())
                 if (at_top or outline and name in outline.names_read) and not name.startswith("__") and is_data(value)]
        return self.copy(seen)

    def copy(self, seen: Iterable[Seen]) -> list[Variable]:
        return [(scope, name, self.encoder.encode(name, value)) for scope, name, value in seen]

    def site_of(self, frame: FrameType) -> str:
        key = id(frame.f_code), frame.f_lineno  # the code is among those seen
        if key not in self.sites:
            self.sites[key] = to_json(place_of(frame))
        return self.sites[key]

    def collect_output(self) -> None:
        """Takes the text that standard output holds back, before another call becomes the innermost."""
        if type(sys.stdout) is io.TextIOWrapper:
            self.stdout = sys.stdout
        try:
            self.stdout.flush()
        except (ValueError, OSError):
            pass  # the program has closed it

    def printed(self, frame: FrameType | None, data: bytes) -> None:
        while frame and not isinstance(frame.f_trace, Call):
            frame = frame.f_back
        call = frame and frame.f_trace
        if isinstance(call, Call) and call.function.output and call.printed < MAX_PRINTED:
            call.printed += len(data)
            text = bytes(data[:MAX_PRINTED]).decode(getattr(self.stdout, "encoding", None) or "utf-8", "replace")
            self.report(self.channel.send_printed, call.number, text)


class Call:
    """The trace function of one watched frame."""

    def __init__(self, tracer: Tracer, function: Function, frame: FrameType, values: Mapping[str, Any],
                 global_values: Mapping[str, Any], cached: bool = False) -> None:
        self.tracer, self.function, self.printed = tracer, function, 0
        self.test_lines, self.test_start = NO_LINES, 0  # of the test that is running; it starts at an offset in the code
        frame.f_trace_lines = bool(function.lines or function.tests or tracer.channel.steps)
        parent, site = self.find_callers(frame)
        if self.depth > tracer.limit.frames:
            raise RecursionError("maximum recursion depth exceeded")
        if function.plain:
            seen = [("argument", name, values[name]) for name in function.parameters if name in values]
        else:
            seen = [each for each in own_variables(function.code, values) if each[0] != "local"]
        self.objects = {name: value for scope, name, value in seen if scope == "argument" and type(value) not in SCALARS}
        variables = tracer.copy(seen + function.globals_in(global_values))
        more = ',"cached":true' if cached else ""
        if parent and site and parent.function.loop_variables:
            variables += loop_variables(site.f_locals, parent.function.loop_variables)
        if parent and self.objects:
            more += ',"inherited":' + to_json([name for name, value in self.objects.items() if parent.objects.get(name) is value])
        self.number = tracer.calls = tracer.calls + 1
        tracer.channel.events += 1
        tracer.channel.send_text(
            f'{{"kind":"call","call":{self.number},"function":{function.number},"parent":{parent.number if parent else 0},'
            f'"site":{tracer.site_of(site) if site else "null"},"variables":[{tracer.channel.spell(variables)}]{more}}}')

    def find_callers(self, frame: FrameType) -> tuple[Call | None, FrameType | None]:
        """Sets the depth. Returns the nearest watched call, and the frame that this one is written in, past any decorator's."""
        users, caller, self.depth = [], frame.f_back, 1
        while caller and not isinstance(caller.f_trace, Call):
            self.depth += not caller.f_code.co_filename.startswith(OWN_FOLDER)
            if self.tracer.outlines.get(caller.f_code.co_filename):
                users.append(caller)
            caller = caller.f_back
        if not (caller and isinstance(caller.f_trace, Call)):
            return None, next(iter(users), None)
        self.depth += caller.f_trace.depth
        return caller.f_trace, next((inner for inner in users if inner.f_code.co_name[0] == "<"), caller) if users else caller

    def __call__(self, frame: FrameType, event: str, argument: object) -> Call:
        if self.tracer.channel.steps:
            self.tracer.stepper(frame, event, argument)
        if event == "line":
            line = frame.f_lineno
            # Python goes to and fro between the lines of one test, which is reported once, as a debugger does.
            if line in self.test_lines and frame.f_lasti > self.test_start:
                return self
            at_test = line in self.function.tests
            if at_test or self.test_lines or line in self.function.lines:
                self.tracer.report(self.send_line, frame, at_test)
            self.test_start, self.test_lines = frame.f_lasti, self.function.heads[line] if at_test else NO_LINES
        elif event == "return":
            self.tracer.report(self.send_return, frame, argument)
        return self

    def send_line(self, frame: FrameType, at_test: bool) -> None:
        variables, line = [], frame.f_lineno
        if at_test:
            values = frame.f_locals
            variables = loop_variables(values, self.function.loop_variables)
            for name, value in tested_variables(self.function.tests[line], values, frame.f_globals):
                variables.append(("tested", name, encode(value)))
        self.tracer.channel.queue_line(self.number, line, variables)
        if line in self.function.lines:
            self.tracer.channel.flush()

    def send_return(self, frame: FrameType, value: object) -> None:
        resumable, channel = frame.f_code.co_flags & RESUMABLE, self.tracer.channel
        if self.function.output:
            self.tracer.collect_output()
        if resumable or is_returning(frame):
            more = ',"resumable":true' if resumable else ""
            if self.function.effects:
                more += f',"variables":[{channel.spell(self.tracer.variables_of(frame))}]'
            channel.events += 1
            channel.send_text(f'{{"kind":"return","call":{self.number},"line":{frame.f_lineno},"value":{encode(value)}{more}}}')


class WrapperCall:
    """The trace function of a decorator's frame. If that returns and the function has not run, a cache has answered."""

    def __init__(self, tracer: Tracer, function: Function, inner: FunctionType, arguments: list[Any],
                 keywords: dict[str, Any]) -> None:
        self.tracer, self.function, self.inner, self.passed = tracer, function, inner, (arguments, keywords)
        self.calls_before = tracer.calls

    def __call__(self, frame: FrameType, event: str, argument: object) -> WrapperCall:
        if event == "return" and self.tracer.calls == self.calls_before and is_returning(frame):
            self.tracer.report(self.send_hit, frame, argument)
        return self

    def send_hit(self, frame: FrameType, value: object) -> None:
        values = entry_values(self.inner, *self.passed)
        call = Call(self.tracer, self.function, frame, values, self.inner.__globals__, cached=True)
        self.tracer.channel.events += 1
        self.tracer.channel.send("return", value=encode(value), call=call.number)


def is_returning(frame: FrameType) -> bool:
    """Tells a return from an exception that passes through."""
    return frame.f_code.co_code[frame.f_lasti] in RETURNS


def loop_variables(values: Mapping[str, Any], names: list[str]) -> list[Variable]:
    return [("loop", name, encode(values[name], MAX_ITEMS)) for name in names if name in values]


def place_of(frame: FrameType, line: int = 0) -> dict[str, Any]:
    return {"path": frame.f_code.co_filename, "function": frame.f_code.co_name, "line": line or frame.f_lineno}
