"""Shows the tracer what happens in C, where no trace function runs: printing, and the hits of lru_cache."""

from __future__ import annotations

import functools
import io
import sys
from types import FunctionType
from typing import Any

from python_tracer import Tracer


class Tap(io.BufferedIOBase):
    """Stands between standard output's text and its buffer."""

    def __init__(self, tracer: Tracer, output: Any) -> None:
        self.tracer, self.output, self.name = tracer, output, output.name

    def write(self, data: Any) -> int:
        self.tracer.printed(sys._getframe(), data)
        return int(self.output.write(data))

    def flush(self) -> None:
        self.output.flush()

    def fileno(self) -> int:
        return int(self.output.fileno())

    def writable(self) -> bool:
        return True


def tap_output(tracer: Tracer) -> Any:
    tap: Any = Tap(tracer, sys.stdout.buffer)
    sys.stdout = io.TextIOWrapper(tap, sys.stdout.encoding, sys.stdout.errors, line_buffering=bool(sys.stdout.line_buffering),
                                  write_through=getattr(sys.stdout, "write_through", False))
    return tap


def show_cache_hits(tracer: Tracer) -> None:
    """Puts a Python function before each cache of the program's, as a decorator of its own would have."""
    plain = functools.lru_cache
    depth = 0

    def shown(function: Any, cached: Any) -> Any:
        if type(function) is not FunctionType or not tracer.is_users(function.__code__.co_filename):
            return cached

        def ask_cache(*arguments: Any, **keywords: Any) -> Any:
            nonlocal depth
            function  # the tracer finds it in the closure
            depth += 1
            if depth > tracer.limit.extra:
                tracer.limit.allow(depth)
            try:
                return cached(*arguments, **keywords)
            finally:
                depth -= 1

        tracer.own_wrapper = ask_cache.__code__
        vars(ask_cache).update(vars(cached), cache_info=cached.cache_info, cache_clear=cached.cache_clear)
        return functools.update_wrapper(ask_cache, function)

    def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
        cache = plain(maxsize, typed)
        return shown(maxsize, cache) if callable(maxsize) else lambda function: shown(function, cache(function))

    setattr(functools, "lru_cache", lru_cache)
