"""Exits 42 if standard input is exactly a test of the multi-case statement."""

import re
import sys


def read_line(count: int, most: int) -> list[int]:
    line = sys.stdin.buffer.readline()
    pattern = b" ".join([rb"[1-9][0-9]{0,2}"] * count) + b"\n"
    if not re.fullmatch(pattern, line) or max(map(int, line.split())) > most:
        sys.exit(f"{line[:40]!r} must be {count} of 1 to {most}, with single spaces and LF after")
    return [int(word) for word in line.split()]


def read_jumps() -> list[list[int]]:
    [count] = read_line(1, most=15)
    return [read_line(2, most=100) for _ in range(count)]


[cases] = read_line(1, most=10)
for case in range(1, cases + 1):
    ladders, snakes = read_jumps(), read_jumps()
    if not all(1 < foot < top for foot, top in ladders):
        sys.exit(f"case {case}: a ladder must go up, and not from square 1")
    if not all(tail < head < 100 for head, tail in snakes):
        sys.exit(f"case {case}: a snake must go down, and not from square 100")
    ends = [square for jump in ladders + snakes for square in jump]
    if len(set(ends)) != len(ends):
        sys.exit(f"case {case}: the ends must all differ")
if sys.stdin.buffer.read():
    sys.exit("the file goes on after its last case")
sys.exit(42)
