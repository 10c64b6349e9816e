"""Checks the syntax of a file, then prints this interpreter's path.

The `python3` on PATH may be a launcher that takes longer than a run, so runs use that path.
"""

import sys
import traceback

with open(sys.argv[1], "rb") as source:
    try:
        compile(source.read(), sys.argv[1], "exec")
    except (SyntaxError, ValueError):
        traceback.print_exc(limit=0)
        sys.exit(1)
print(sys.executable)
