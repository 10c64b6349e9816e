"""Exits 42 if standard input is exactly a test of the classic statement."""

import re
import sys

text = sys.stdin.buffer.read()
if not re.fullmatch(rb"([1-9][0-9]? [1-9][0-9]?\n)+", text):
    sys.exit("each line must be two numbers from 1 to 99, with one space between and LF after")

(ladders, snakes), *jumps = [tuple(map(int, line.split())) for line in text.splitlines()]
if max(ladders, snakes) > 15 or len(jumps) != ladders + snakes:
    sys.exit("there must be 1 to 15 ladders and 1 to 15 snakes, as many as line 1 says")
if any((start < end) != (index < ladders) for index, (start, end) in enumerate(jumps)):
    sys.exit("ladders must go up, and snakes down")
ends = {square for jump in jumps for square in jump}
if 1 in ends or len(ends) != 2 * len(jumps):
    sys.exit("the ends must all differ, and be from 2 to 99")

leads_to = {start: end for start, end in jumps}
reached = [1]
for square in reached:
    rests = {leads_to.get(landed, landed) for landed in range(square + 1, min(square + 6, 100) + 1)}
    reached.extend(rests.difference(reached))
if 100 not in reached:
    sys.exit("there must be a route to square 100")
sys.exit(42)
