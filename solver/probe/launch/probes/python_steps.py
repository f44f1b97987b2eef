"""Reports every line of the user's code with its variables, in the stretches of a run that tiletree has asked for."""

from __future__ import annotations

from types import FrameType
from typing import Any, Callable

from channel import Channel, Variable
from python_values import encode


class Stepper:
    def __init__(self, channel: Channel, variables_of: Callable[[FrameType], list[Variable]], report: Callable[..., Any]) -> None:
        self.channel, self.variables_of, self.report = channel, variables_of, report

    def __call__(self, frame: FrameType, event: str, argument: object) -> Stepper:
        # What a function's last line has done shows only as it returns.
        if event in ("line", "return") and self.channel.is_stepping():
            self.report(self.send, frame, argument)
        return self

    def send(self, frame: FrameType, returned: object) -> None:
        frames, caller = 0, frame.f_back
        while caller:
            frames, caller = frames + 1, caller.f_back
        site = {"path": frame.f_code.co_filename, "function": frame.f_code.co_name, "line": frame.f_lineno or 0}
        self.channel.send("step", self.variables_of(frame), encode(returned), site=site, frames=frames)
