"""Calls a bare grid solution on the grid on stdin, and writes its answer to $OUTPUT_PATH."""

from __future__ import annotations

import importlib
import json
import os
import sys
import types

# The grid judge imports these, and every name in them. Of two equal names the later one wins.
IMPLICIT_MODULES = [
    "typing",
    "string",
    "re",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
    "builtins",
]
# The judge allows far deeper recursion than Python's default.
RECURSION_LIMIT = 100_000


def implicit_names() -> dict[str, object]:
    modules = {name: importlib.import_module(name) for name in IMPLICIT_MODULES}
    names: dict[str, object] = {}
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
        names.update((name, getattr(module, name)) for name in public)
    return {**names, **modules}


def load(path: str) -> types.ModuleType:
    """The module is not `__main__`, so any tests that the learner has guarded do not run."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(implicit_names(), __file__=path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102 - running the learner's file is the purpose
    return module


sys.setrecursionlimit(RECURSION_LIMIT)
board = json.load(sys.stdin)
learner = load(sys.argv[1])
solution = learner.Solution() if hasattr(learner, "Solution") else learner
answer = solution.snakesAndLadders(board)
with open(os.environ["OUTPUT_PATH"], "w") as output:
    print(answer, file=output)
