"""Runs a Python program as the interpreter would, and reports to tiletree what it does.

Usage: python3 python_probe.py (SCRIPT | -m MODULE) ARGUMENTS...
"""

from __future__ import annotations

import builtins
import os
import runpy
import sys
import threading
import traceback
import types
from typing import Any

from channel import MAX_FRAMES, Channel, shorten
from python_tracer import Tracer, get_limit, place_of, set_limit

# Enough for the frames under the program's and the tracer's above them, so that it never overflows sooner than without us.
OWN_FRAMES = 14


def hide_probe(folder: str) -> None:
    """Leaves the interpreter as the program would have found it."""
    here = os.path.dirname(__file__)
    for name, module in list(sys.modules.items()):
        ours = os.path.dirname(getattr(module, "__file__", None) or "") == here
        # The program's own select.py must not be hidden by the library's, which we have imported.
        if name != "__main__" and (ours or os.path.isfile(os.path.join(folder, name + ".py"))):
            del sys.modules[name]
    sys.path[0] = folder
    del sys.argv[0]
    set_limit(get_limit() + OWN_FRAMES)
    setattr(sys, "getrecursionlimit", lambda: get_limit() - OWN_FRAMES)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + OWN_FRAMES, 2**31 - 1)))


def run_program() -> None:
    if sys.argv[0] == "-m":
        del sys.argv[0]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        return
    path = os.path.abspath(sys.argv[0])
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(program).update(__file__=path, __builtins__=builtins)
    exec(code, vars(program))


def report_crash(tracer: Tracer, error: BaseException) -> None:
    """Sends an uncaught exception with its stack, and prints it as Python would: without the probe's frames."""
    for frame, line in list(traceback.walk_tb(error.__traceback__))[::-1][:MAX_FRAMES]:
        if tracer.outlines.get(frame.f_code.co_filename):
            tracer.channel.send("frame", tracer.variables(frame, with_locals=True), site=place_of(frame, line))
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [entry for entry in summary.stack if os.path.dirname(entry.filename) != tracer.own_folder]
    named = [line for line in summary.format_exception_only() if not line.startswith(" ")]
    tracer.channel.send("crash", text=shorten(named[0].strip()))
    sys.stderr.write("".join(summary.format()))


def stop_tracing() -> None:
    threading.settrace(None)  # type: ignore[arg-type]
    sys.settrace(None)


def main() -> None:
    folder = os.getcwd() if sys.argv[1] == "-m" else os.path.dirname(os.path.realpath(sys.argv[1]))
    tracer = Tracer(Channel(), folder)
    if sys.hexversion < 0x03080000:
        tracer.channel.send("refused", text="python")
        return
    hide_probe(folder)

    def on_thread_crash(crash: Any) -> None:
        if crash.exc_type is not SystemExit:
            tracer.report(report_crash, tracer, crash.exc_value)

    threading.excepthook = on_thread_crash
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=stop_tracing)
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        run_program()
    except (Exception, KeyboardInterrupt) as error:
        sys.settrace(None)
        tracer.report(report_crash, tracer, error)
        sys.exit(1)
    finally:
        tracer.report(tracer.channel.flush)
    if sys.gettrace() != tracer.on_call:
        tracer.channel.send("lost", text="the program caught a RecursionError, or set a trace function of its own")
    sys.settrace(None)


main()
