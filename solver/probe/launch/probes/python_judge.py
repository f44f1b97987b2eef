"""The names that judges such as LeetCode supply to a solution, which therefore does not import them."""

from __future__ import annotations

import builtins
import importlib
from typing import Any

# Of two modules with the same name in them, the later wins.
OPENED = ["string", "operator", "math", "heapq", "bisect", "copy", "typing", "itertools", "functools", "collections"]
IMPORTED = ["random", "re", "sys", *OPENED]


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


def supplied_names() -> dict[str, Any]:
    """Returns them with the built-in names, so that the program's own globals stay as it made them."""
    modules = {name: importlib.import_module(name) for name in IMPORTED}
    opened = {name: value for module in OPENED for name, value in vars(modules[module]).items()
              if name in getattr(modules[module], "__all__", [name]) and not name.startswith("_")}
    return {**opened, **modules, "ListNode": ListNode, "TreeNode": TreeNode, **vars(builtins)}
