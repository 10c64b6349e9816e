"""Makes every one-token slip of a right solution."""

import ast
import io
import sys
import tokenize
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from boards import Test
from runs import execute, whole_program

SWAPS = {
    "<": ["<=", ">"],
    "<=": ["<", ">="],
    ">": [">=", "<"],
    ">=": [">", "<="],
    "==": ["!=", ">="],
    "!=": ["==", ">"],
    "+": ["-", "*"],
    "-": ["+"],
    "*": ["+"],
    "//": ["%"],
    "%": ["//"],
    "+=": ["-=", "="],
    "-=": ["+="],
    "|=": ["="],
    "and": ["or"],
    "or": ["and"],
    "not": [""],
    "True": ["False"],
    "False": ["True"],
    "break": ["continue"],
    "continue": ["break"],
    "if": ["elif"],
    "elif": ["if"],
    "popleft": ["pop"],
    "pop": ["popleft"],
    "min": ["max"],
    "max": ["min"],
}
# Two numbers have the same role if they are assigned within this many lines of each other.
NEARBY_LINES = 7


@dataclass(frozen=True)
class Slip:
    file: Path
    line: int
    shown: str
    source: str
    swaps_a_name: bool

    def __str__(self) -> str:
        return f"{self.file.parent.name}/{self.file.name}:{self.line}: {self.shown}"


class Variables:
    """Which variables could be written for which, found by watching the solution run."""

    def __init__(self, statement: str, source: str, tests: Sequence[Test]) -> None:
        self.types: dict[str, type] = {}
        self.in_scope: dict[int, set[str]] = defaultdict(set)
        self.assigned_on: dict[str, set[int]] = defaultdict(set)
        self.reads: set[tuple[int, int]] = set()
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.arg):
                self.assigned_on[node.arg].add(node.lineno)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.assigned_on[node.id].add(node.lineno)
            elif isinstance(node, ast.Name):
                self.reads.add((node.lineno, node.col_offset))
        self.watch(compile(whole_program(statement, source), "<solution>", "exec"), tests)

    def watch(self, code: CodeType, tests: Sequence[Test]) -> None:
        visited: set[tuple[CodeType, int]] = set()

        def trace(frame: FrameType, event: str, _: object) -> Any:
            place = (frame.f_code, frame.f_lineno)
            # Only the first visit counts: later, a loop's variables outlive their turn.
            if event == "line" and place not in visited:
                visited.add(place)
                for name, value in (frame.f_globals | frame.f_locals).items():
                    if name in self.assigned_on and name not in ("_", "self"):
                        self.types[name] = type(value)
                        self.in_scope[frame.f_lineno].add(name)
            return trace if frame.f_code.co_filename == code.co_filename else None

        sys.settrace(trace)
        try:
            for test in tests:
                execute(code, test.input, io.StringIO())
        finally:
            sys.settrace(None)

    def stand_ins(self, token: tokenize.TokenInfo) -> list[str]:
        name, line = token.string, token.start[0]
        if token.start not in self.reads or name not in self.types:
            return []
        others = sorted(self.in_scope[line] - {name})
        return [other for other in others if self.have_one_role(name, other)]

    def have_one_role(self, name: str, other: str) -> bool:
        if self.types[name] is not self.types[other]:
            return False
        gaps = (abs(a - b) for a in self.assigned_on[name] for b in self.assigned_on[other])
        return self.types[name] is not int or min(gaps) <= NEARBY_LINES


def replacements(token: tokenize.TokenInfo, variables: Variables) -> list[str]:
    if token.type == tokenize.NUMBER:
        return [str(int(token.string) + step) for step in (-1, 1)]
    return SWAPS.get(token.string) or variables.stand_ins(token)


def compiles(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<slip>", "exec")
    except SyntaxError:
        return False
    return True


def slips_of(statement: str, file: Path, tests: Sequence[Test]) -> Iterator[Slip]:
    source = file.read_text()
    lines = source.splitlines(keepends=True)
    variables = Variables(statement, source, tests)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (line, start), (_, end) = token.start, token.end
        before, after = token.line[:start], token.line[end:]
        for new in replacements(token, variables):
            changed = "".join([*lines[: line - 1], before, new, after, *lines[line:]])
            if compiles(changed):
                shown = f"{before}«{token.string} -> {new}»{after}".strip()
                swaps_a_name = token.type == tokenize.NAME and token.string not in SWAPS
                yield Slip(file, line, shown, changed, swaps_a_name)
