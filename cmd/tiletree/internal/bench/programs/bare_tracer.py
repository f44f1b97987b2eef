"""The least that a recorder can do: a flushed JSON line for each call and return of fib.

Usage: python3 bare_tracer.py SCRIPT OUTPUT
"""

import json
import runpy
import sys
from types import FrameType
from typing import Any


def trace(frame: FrameType, event: str, value: Any) -> Any:
    if frame.f_code.co_name != "fib":
        return None
    frame.f_trace_lines = False
    output.write(json.dumps({"type": event, "value": dict(frame.f_locals) if event == "call" else value}) + "\n")
    output.flush()
    return trace


with open(sys.argv[2], "w") as output:
    sys.settrace(trace)
    runpy.run_path(sys.argv[1])
    sys.settrace(None)
