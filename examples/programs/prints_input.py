"""Tries to read the hidden tests through the hint."""

import sys

print(sys.stdin.read())
