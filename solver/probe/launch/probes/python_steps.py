"""Reports every line of the user's code with its variables, in the stretches of a run that tiletree has asked for.

Python 3.12 and later run a comprehension in the frame around it. It is still reported as a call of its own,
so that its rounds can be told from the rest of its line, and the steps are alike in all versions.
"""

from __future__ import annotations

import dis
from types import CodeType, FrameType
from typing import Any, Callable, Container, NamedTuple

from channel import Channel, Variable
from python_values import encode


class Comprehension(NamedTuple):
    offsets: range
    names: list[str]


def inlined_in(code: CodeType) -> list[Comprehension]:
    """Returns outer ones first. Each starts by setting its variables aside, and ends with the loop that follows."""
    names: list[str] = []
    found, start = [], 0
    if dis.opmap.get("LOAD_FAST_AND_CLEAR", -1) in list(code.co_code[::2]):
        for instruction in dis.get_instructions(code):
            if instruction.opname == "LOAD_FAST_AND_CLEAR":
                start, names = instruction.offset, [*names, instruction.argval]
            elif instruction.opname == "FOR_ITER" and names:
                found.append(Comprehension(range(start, instruction.argval), names))
                names = []
    return found


class Stepper:
    def __init__(self, channel: Channel, variables_of: Callable[[FrameType], list[Variable]], report: Callable[..., Any]) -> None:
        self.channel, self.variables_of, self.report = channel, variables_of, report
        self.inlined: dict[int, tuple[CodeType, list[Comprehension]]] = {}  # the code is kept, so that its id stays its own
        self.reported: dict[int, list[Comprehension]] = {}  # those that each frame was in at its last step

    def __call__(self, frame: FrameType, event: str, argument: object) -> Stepper:
        # What a function's last line has done shows only as it returns.
        if event in ("line", "return") and self.channel.is_stepping():
            self.report(self.step, frame, argument)
        return self

    def step(self, frame: FrameType, returned: object) -> None:
        inside = self.reported[id(frame)] = self.comprehensions_at(frame)
        self.send(frame, len(inside), inside[-1].names if inside else (), returned)

    def before_call_from(self, frame: FrameType) -> None:
        """Reports the start of the comprehensions that make a call in their first round, for which Python has no event."""
        inside = self.comprehensions_at(frame)
        for nesting, comprehension in enumerate(inside, 1):
            if comprehension not in self.reported.get(id(frame), inside):
                self.send(frame, nesting, (), None)
        self.reported[id(frame)] = inside

    def comprehensions_at(self, frame: FrameType) -> list[Comprehension]:
        code = frame.f_code
        if id(code) not in self.inlined:
            self.inlined[id(code)] = code, inlined_in(code)
        return [each for each in self.inlined[id(code)][1] if frame.f_lasti in each.offsets]

    def send(self, frame: FrameType, nesting: int, names: Container[str], returned: object) -> None:
        """Sends a step of a frame, or of a comprehension in it, which has the globals and the variables that are named."""
        frames, caller = nesting, frame.f_back
        while caller:
            frames, caller = frames + 1 + len(self.comprehensions_at(caller)), caller.f_back
        function = "<comprehension>" if nesting else frame.f_code.co_name
        site = {"path": frame.f_code.co_filename, "function": function, "line": frame.f_lineno or 0}
        variables = [each for each in self.variables_of(frame) if not nesting or each[0] == "global" or each[1] in names]
        self.channel.send("step", variables, encode(returned), site=site, frames=frames)
