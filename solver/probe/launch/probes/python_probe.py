"""Runs a Python program as the interpreter would, and reports to tiletree what it does.

Usage: python3 python_probe.py (SCRIPT | -m MODULE) ARGUMENTS...
With TILETREE_CALL set, it loads the program as a module and evaluates that expression in it.
"""

from __future__ import annotations

import os
import sys

PRELOADED = set(sys.modules)
HERE = os.path.dirname(__file__)
ISOLATED = bool(sys.flags.isolated or getattr(sys.flags, "safe_path", False))  # by -I or -P: no script's folder is searched
sys.path[:not ISOLATED] = [HERE]

import builtins  # noqa: E402
import dis  # noqa: E402
import runpy  # noqa: E402
import threading  # noqa: E402
import types  # noqa: E402
from importlib.machinery import PathFinder  # noqa: E402
from typing import Any  # noqa: E402

from channel import MAX_FRAMES, Channel, shorten  # noqa: E402
from python_hooks import show_cache_hits, tap_output  # noqa: E402
from python_tracer import Call, Tracer, place_of  # noqa: E402
from python_values import encode  # noqa: E402

CALL_FILE = "<--call>"


def hide_probe(folder: str) -> None:
    """Leaves the interpreter as the program would have found it. The probe imports nothing after this."""
    sys.path[:1] = [] if ISOLATED else [folder]
    del sys.argv[0]
    loaded = set(sys.modules) - PRELOADED
    for top in {name.split(".")[0] for name in loaded} - PRELOADED:
        # The program's own select.py or array/ must not be hidden by the library's, which we have imported.
        own = PathFinder.find_spec(top, [HERE] if ISOLATED else [HERE, folder])
        if own and own.origin:
            for name in loaded:
                if name.split(".")[0] == top:
                    del sys.modules[name]


def run_program(name: str, built_in: Any) -> dict[str, Any]:
    if sys.argv[0] == "-m":
        del sys.argv[0]
        return runpy.run_module(sys.argv[0], {"__builtins__": built_in}, run_name=name, alter_sys=True)
    path = os.path.abspath(sys.argv[0])
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    program = sys.modules[name] = types.ModuleType(name)
    vars(program).update(__file__=path, __builtins__=built_in)
    exec(code, vars(program))
    return vars(program)


def report_crash(tracer: Tracer, error: BaseException) -> None:
    """Sends an uncaught exception with its stack, and prints it as Python would: without the probe's frames."""
    entries: list[types.TracebackType] = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code in (Tracer.on_call.__code__, Call.__call__.__code__):
            break
        if os.path.dirname(entry.tb_frame.f_code.co_filename) != HERE:
            entries.append(entry)
        entry = entry.tb_next
    while isinstance(error, RecursionError) and entries and not has_started(entries[-1]):
        entries.pop()  # it overflowed in being traced, and the fault is at its caller's line
    users = [each for each in reversed(entries) if tracer.outline_of(each.tb_frame.f_code.co_filename)]
    for each in users[:MAX_FRAMES]:
        tracer.channel.send("frame", tracer.variables_of(each.tb_frame), site=place_of(each.tb_frame, each.tb_lineno))
    text = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(": ")
    if not users and any(each.tb_frame.f_code.co_filename == CALL_FILE for each in entries):
        text += " (in --call)"
    tracer.channel.send("crash", text=shorten(text), overflow=isinstance(error, RecursionError))
    stack = None
    for each in reversed(entries):
        stack = types.TracebackType(stack, each.tb_frame, each.tb_lasti, each.tb_lineno)
    sys.excepthook(type(error), error.with_traceback(stack), stack)


def has_started(entry: types.TracebackType) -> bool:
    return entry.tb_lasti >= 0 and dis.opname[entry.tb_frame.f_code.co_code[entry.tb_lasti]] != "RESUME"


def set_trace(function: Any) -> None:
    threading.settrace(function)
    sys.settrace(function)


def run_traced(tracer: Tracer, call: str, supplied: dict[str, Any], tap: Any) -> None:
    result = None
    if call:
        # The file's own tests may run as it loads, and are no part of the search, nor is what they print.
        expression = compile(call.strip(), CALL_FILE, "eval", dont_inherit=True)
        output, tap.output = tap.output, sys.stderr.buffer
        names = run_program("__program__", supplied)
        sys.stdout.flush()
        tap.output = output
        set_trace(tracer.on_call)
        result = eval(expression, names)
        if isinstance(result, types.GeneratorType):
            result = list(result)
    else:
        set_trace(tracer.on_call)
        run_program("__main__", builtins)
    if sys.gettrace() != tracer.on_call:
        tracer.channel.send("lost", text="the program caught a RecursionError, or set a trace function of its own")
    sys.settrace(None)
    if result is not None:
        tracer.report(lambda: tracer.channel.send("result", value=encode(result)))


def main() -> None:
    folder = os.getcwd() if sys.argv[1] == "-m" else os.path.dirname(os.path.realpath(sys.argv[1]))
    tracer = Tracer(Channel(), folder)
    if sys.hexversion < 0x03080000:
        tracer.channel.send("refused", text="python")
        return
    show_cache_hits(tracer)
    call, supplied = os.environ.pop("TILETREE_CALL", ""), {}
    if call:
        from python_judge import supplied_names
        supplied = supplied_names()
    tap = tap_output(tracer)
    hide_probe(folder)

    def on_thread_crash(crash: Any) -> None:
        if crash.exc_type is not SystemExit:
            tracer.report(report_crash, tracer, crash.exc_value)

    threading.excepthook = on_thread_crash
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: set_trace(None))
    try:
        run_traced(tracer, call, supplied, tap)
    except (Exception, KeyboardInterrupt) as error:
        sys.settrace(None)
        tracer.report(report_crash, tracer, error)
        sys.exit(1)
    finally:
        tracer.report(tracer.channel.flush)


main()
