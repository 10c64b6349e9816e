"""Compares an output with the answer word by word, and gives a wrong one the test's hint.

usage: validate.py INPUT ANSWER FEEDBACK_DIR < OUTPUT
"""

import sys
from pathlib import Path

ACCEPTED = 42
WRONG_ANSWER = 43

# The hint for each input, as in its .hint file. A test that is not here is judged with no hint.
HINTS: dict[str, str] = {}


def main() -> int:
    test, answer, feedback = map(Path, sys.argv[1:4])
    if sys.stdin.buffer.read().split() == answer.read_bytes().split():
        return ACCEPTED
    # The output is never repeated, because a program can print its input.
    if hint := HINTS.get(test.read_text(encoding="utf-8", errors="replace")):
        (feedback / "teammessage.txt").write_text(hint, encoding="utf-8")
    return WRONG_ANSWER


if __name__ == "__main__":
    sys.exit(main())
