"""Reports the calls, lines and returns of the watched functions of a C or C++ program, through breakpoints."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Callable

import gdb

from channel import MAX_FRAMES, Channel
from gdb_code import Function, functions_in, is_optimised, place_of
from gdb_output import Output
from gdb_values import Layout
from gdb_variables import Variables

MAX_DEPTH = 10_000  # watched calls; at a debugger's speed, a runaway recursion would take minutes to overflow


class Hook(gdb.Breakpoint):
    """Does some work at an address, and lets the program go on."""

    failure: Exception | None = None
    # gdb lets no breakpoint change while one is at work, so the program really stops for such chores.
    chores: list[Callable[[], None]] = []
    every: list[Hook] = []

    def __init__(self, address: int | str, work: Callable[..., object], *arguments: Any) -> None:
        super().__init__(f"*{address}", internal=True)
        self.work, self.arguments = work, arguments
        Hook.every.append(self)

    def stop(self) -> bool:
        try:
            self.work(gdb.newest_frame(), *self.arguments)
        except Exception as error:
            Hook.failure = error
        return bool(Hook.failure or Hook.chores)


class Switch:
    """Turns some hooks on and off. They are made when they are first wanted."""

    def __init__(self, make: Callable[[], list[Hook]]) -> None:
        self.make, self.on = make, False
        self.hooks: list[Hook] = []

    def turn(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            Hook.chores.append(self.apply)

    def apply(self) -> None:
        self.hooks = self.hooks or self.make()
        for hook in self.hooks:
            hook.enabled = self.on


@dataclass
class Call:
    number: int
    watch: dict[str, Any]
    frame: gdb.Frame
    stack_pointer: int
    objects: dict[str, int]
    extents: dict[tuple[int, int], int | None]
    return_line: int = 0
    next_lines: dict[str, int] = field(default_factory=dict)  # of the test that it has just started


class Tracer:
    def __init__(self, channel: Channel, files: list[gdb.Symtab]) -> None:
        self.channel, self.variables = channel, Variables(files)
        self.paths = {file.fullname() for file in files}
        self.calls, self.too_deep = 0, False
        self.stacks: dict[int, list[Call]] = {}
        self.call_before: dict[int, int] = {}  # the address of the instruction that makes a call, by where that returns to
        self.last_step = (0, 0, 0)  # the height of the stack, the line and the address
        self.output: Output | None = None
        self.writes, self.steps = Switch(self.hook_writes), Switch(self.hook_steps)
        self.functions: list[Function] = []
        watches = []
        for file in files:
            own = functions_in(file)
            self.functions += own
            watches = channel.announce(file.fullname(), [f.describe() for f in own], optimised=is_optimised(file, own))
        watched = {self.functions[watch["function"]].block.start for watch in watches}
        for watch in watches:
            function = self.functions[watch["function"]]
            self.hook(function, watch, channel.ask("code", function=watch["function"], code=function.describe_code(watched)))
        self.steps.turn(channel.is_stepping())

    def hook(self, function: Function, watch: dict[str, Any], stops: dict[str, Any]) -> None:
        """At one address, hooks run in the order in which they are made."""
        entry, result = function.entry(), Layout(function.symbol.type.target())
        Hook(entry, self.enter, watch, any(i.target == entry for i in function.instructions))
        for address in stops["exits"]:
            Hook(address, self.running)
        for address, line in stops["lines"].items():
            Hook(int(address), self.reach, line)
        for address, test in stops["tests"].items():
            Hook(int(address), self.start_test, test)
        for address, line in stops["returns"].items():
            Hook(int(address), self.pass_return, line)
        for i in function.instructions:
            if i.flow == "return":
                Hook(i.address, self.leave, result, i.line)
            elif i.flow == "call":
                self.call_before[i.end] = i.address

    def stack(self, above: int = 0) -> list[Call]:
        """Returns the thread's calls that lie above a stack pointer. An exception or longjmp has left the others."""
        stack = self.stacks.setdefault(gdb.selected_thread().num, [])
        while stack and stack[-1].stack_pointer <= above:
            stack.pop()
        return stack

    def enter(self, frame: gdb.Frame, watch: dict[str, Any], starts_with_loop: bool) -> None:
        if starts_with_loop and self.stack() and self.stack()[-1].frame == frame:
            return
        pointer = int(frame.read_register("sp"))
        stack = self.stack(above=pointer)
        if len(stack) == MAX_DEPTH:
            Hook.chores.append(self.let_go)
            return
        parent, caller = stack[-1] if stack else None, self.users_frame(frame.older())
        self.send_printed(parent)
        self.variables.inherited_extents, self.variables.extents = parent.extents if parent else {}, {}
        variables, objects = self.variables.all(frame), self.variables.objects(frame)
        self.calls += 1
        stack.append(Call(self.calls, watch, frame, pointer, objects, self.variables.extents))
        self.variables.inherited_extents, self.variables.extents = {}, {}
        if parent and parent.next_lines:
            self.end_test(parent, self.call_before.get(int(parent.frame.pc()), 0))
        if parent and caller:
            variables += self.variables.named(caller, "loop", parent.watch["loopVariables"])
        inherited = [name for name, address in objects.items() if parent and parent.objects.get(name) == address]
        self.channel.send("call", variables, call=self.calls, function=watch["function"], inherited=inherited,
                          parent=parent.number if parent else 0, site=caller and place_of(caller))
        self.writes.turn(self.writes.on or watch["output"])
        if self.count_event():
            self.step(frame)  # its hook at this address is not on yet

    def count_event(self) -> bool:
        """Counts a call or return, and reports whether steps start with it."""
        self.channel.events += 1
        before = self.steps.on
        self.steps.turn(self.channel.is_stepping())
        return self.steps.on and not before

    def let_go(self) -> None:
        self.too_deep = True
        self.channel.send("too-deep", frames=MAX_DEPTH)
        for hook in Hook.every:
            hook.enabled = False

    def running(self, frame: gdb.Frame) -> Call | None:
        """Returns the call of a frame, and forgets those above it, which an exception has left."""
        stack = self.stack()
        while stack and stack[-1].frame != frame:
            stack.pop()
        if stack and stack[-1].next_lines:
            self.end_test(stack[-1], int(frame.pc()))
        return stack[-1] if stack else None

    def start_test(self, frame: gdb.Frame, test: dict[str, Any]) -> None:
        call = self.running(frame)
        if call:
            loop = self.variables.named(frame, "loop", call.watch["loopVariables"])
            self.channel.queue_line(call.number, test["line"], [*loop, *self.variables.named(frame, "tested", test["variables"])])
            call.next_lines = test["next"]

    def end_test(self, call: Call, address: int) -> None:
        line = call.next_lines.get(str(address))
        if line is not None:
            call.next_lines = {}
        if line:
            self.channel.queue_line(call.number, line, ())

    def reach(self, frame: gdb.Frame, line: int) -> None:
        call = self.running(frame)
        if call:
            self.channel.send("line", call=call.number, line=line)

    def pass_return(self, frame: gdb.Frame, line: int) -> None:
        call = self.running(frame)
        if call:
            call.return_line = line

    def leave(self, frame: gdb.Frame, result: Layout, last_line: int) -> None:
        call = self.running(frame)
        if call:
            self.send_printed(self.stack().pop())
            # By now a local that is not flat has been destroyed.
            variables = self.variables.all(frame, lambda local: local.layout.is_flat) if call.watch["effects"] else ()
            value = self.variables.returned(frame, result)
            self.channel.send("return", variables, value, call=call.number, line=call.return_line or last_line)
            self.count_event()

    def hook_writes(self) -> list[Hook]:
        self.output = Output()
        self.output.buffered()
        return [Hook(writer, self.write, writer) for writer in self.output.writers]

    def write(self, frame: gdb.Frame, writer: str) -> None:
        stack = self.stack(above=int(frame.read_register("sp")))
        if self.output:
            self.send_text(stack[-1] if stack else None, self.output.written(frame, writer))
        self.writes.turn(any(self.stacks.values()))  # a program may print a great deal after its search

    def send_printed(self, call: Call | None) -> None:
        if self.output:
            self.send_text(call, self.output.buffered())

    def send_text(self, call: Call | None, text: str) -> None:
        if text and call and call.watch["output"]:
            self.channel.send_printed(call.number, text)

    def hook_steps(self) -> list[Hook]:
        return [Hook(address, self.step) for function in self.functions
                for address in {at for at, _ in function.places if at >= function.entry()}]

    def step(self, frame: gdb.Frame) -> None:
        site, frames, caller = place_of(frame), 0, frame.older()
        while caller:
            frames, caller = frames + 1, caller.older()
        # A line has several pieces. It runs anew only after another line, or a jump back.
        last, self.last_step = self.last_step, (frames, site["line"], int(frame.pc()))
        if self.steps.on and not (last[:2] == self.last_step[:2] and last[2] < self.last_step[2]):
            # Until its declaration has run, a local holds whatever lay on the stack.
            variables = self.variables.all(frame, lambda local: 0 < local.line < self.last_step[1])
            self.channel.send("step", variables, site=site, frames=frames)

    def users_frame(self, frame: gdb.Frame | None) -> gdb.Frame | None:
        """Skips the frames of libraries, such as those of std::function."""
        while frame and not (frame.find_sal().symtab and frame.find_sal().symtab.fullname() in self.paths):
            frame = frame.older()
        return frame

    def report_crash(self, cause: str, overflow: bool) -> None:
        stack = self.stack()
        self.send_printed(stack[-1] if stack and not self.too_deep else None)
        frames: list[gdb.Frame] = []
        frame = self.users_frame(gdb.newest_frame())
        while frame and len(frames) <= MAX_FRAMES:
            frames.append(frame)
            frame = self.users_frame(frame.older())
        # A huge local array overflows the stack too. In a recursion the innermost frame has hardly begun.
        recursion = overflow and len(frames) > MAX_FRAMES
        for frame in frames[1:] if recursion else frames[:MAX_FRAMES]:
            self.channel.send("frame", self.variables.all(frame, lambda local: local.layout.is_flat), site=place_of(frame))
        self.channel.send("crash", text=cause, overflow=recursion)
