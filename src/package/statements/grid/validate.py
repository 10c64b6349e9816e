"""Exits 42 if standard input is exactly a test of the grid statement."""

import json
import re
import sys

CELL = rb"(-1|[1-9][0-9]{0,2})"
ROW = rb"\[%s(,%s)*\]" % (CELL, CELL)

text = sys.stdin.buffer.read()
if not re.fullmatch(rb"\[%s(,%s)*\]\n" % (ROW, ROW), text):
    sys.exit("the file must be one line such as [[-1,-1],[-1,3]], with no spaces and LF after")

grid = json.loads(text)
n = len(grid)
if not 2 <= n <= 20 or any(len(row) != n for row in grid):
    sys.exit("there must be n rows of n cells, with n from 2 to 20")
if max(map(max, grid)) > n * n:
    sys.exit("a cell must hold -1 or a square of the board")
first, last = grid[-1][0], grid[0][-1 if n % 2 else 0]
if (first, last) != (-1, -1):
    sys.exit("the first and last squares must hold -1")
sys.exit(42)
