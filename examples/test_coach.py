"""Puts source files in every language through `snakeladder coach`. Add -v to see the times."""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent / "programs"
BINARY = os.path.abspath(os.environ.get("BINARY", PROGRAMS / "../../target/debug/snakeladder"))
RIGHT = [PROGRAMS / "right.py", *sorted(PROGRAMS.glob("*/[Rr]ight*"))]
WRONG = {
    "forward_table.py": "snakes_never_help",
    "classic/die_goes_to_seven.cpp": "die_goes_to_seven",
    "classic/SnakesIgnored.java": "snakes_ignored",
    "multi_case/state_kept_between_cases.py": "state_kept_between_cases",
    "multi_case/no_route_unhandled.cpp": "no_route_unhandled",
    "multi_case/JumpsOptional.java": "jumps_optional",
    "grid/no_zigzag.py": "no_zigzag",
    "grid/zigzag_from_top.cpp": "zigzag_from_top",
    "grid/UsedJumpBlocksArrival.java": "used_jump_blocks_arrival",
}
# Bare grid solutions with a place on line 3 for a fault, and how a message names that line.
TEMPLATES = {
    "mine.py": ("class Solution:\n def snakesAndLadders(self, b):\n  return %s", '", line 3'),
    "mine.js": ("\nfunction snakesAndLadders(b) {\nreturn %s; }", ":3"),
    "mine.c": ("\nint snakesAndLadders(int** b, int n, int* m) {\nreturn %s; }", ":3"),
    "mine.cpp": ("struct Solution {\nint snakesAndLadders(auto& b) {\nreturn %s; } };", ":3"),
    "mine.java": ("class Solution {\nint snakesAndLadders(int[][] b) {\nreturn %s; } }", ":3"),
}


def statement_of(program):
    return "classic" if program.parent == PROGRAMS else program.parent.name


class CoachTest(unittest.TestCase):
    def setUp(self):
        self.desk = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def coach(self, *arguments, exits):
        with tempfile.TemporaryDirectory() as scratch:
            ran = subprocess.run(
                [BINARY, "coach", "--time-limit", "30", *arguments],
                capture_output=True,
                check=False,
                cwd=self.desk,
                env={**os.environ, "TMPDIR": scratch},
                text=True,
            )
            self.assertEqual(os.listdir(scratch), [])
        self.assertEqual(ran.returncode, exits, ran.stdout + ran.stderr)
        return ran

    def test_right_programs_are_cleared(self):
        for program in RIGHT:
            with self.subTest(program):
                started = time.monotonic()
                self.coach("--statement", statement_of(program), program, exits=0)
                if "-v" in sys.argv:
                    print(f"{time.monotonic() - started:4.1f} s {program.relative_to(PROGRAMS)}")

    def test_wrong_programs_are_told_their_mistake(self):
        for name, mistake in WRONG.items():
            with self.subTest(name):
                program = PROGRAMS / name
                ran = self.coach("--json", "--statement", statement_of(program), program, exits=1)
                reply = json.loads(ran.stdout)
                self.assertEqual(reply["verdict"], "matched")
                self.assertIn({"mistakes": [mistake]}, reply["staff"]["candidates"])

    def test_programs_for_another_statement_get_that_suggestion(self):
        for program in [PROGRAMS / name for name in WRONG] + [*PROGRAMS.glob("*/right_*.py")]:
            if (statement := statement_of(program)) != "classic":
                with self.subTest(program):
                    self.assertIn(f"--statement {statement} ", self.coach(program, exits=2).stderr)

    def test_a_syntax_error_is_shown_at_the_learners_own_line(self):
        for name, (template, line) in TEMPLATES.items():
            with self.subTest(name):
                (self.desk / name).write_text(template % "1 + )")
                self.assertIn(name + line, self.coach("--statement", "grid", name, exits=2).stderr)

    def test_a_crash_is_shown_at_the_learners_own_line(self):
        for name in ["mine.py", "mine.js", "mine.java"]:
            with self.subTest(name):
                template, line = TEMPLATES[name]
                (self.desk / name).write_text(template % "b[99][0]")
                self.assertIn(name + line, self.coach("--statement", "grid", name, exits=1).stdout)

    def test_a_file_that_an_interpreter_cannot_find_is_an_error(self):
        for command in ["python3 gone.py", "node gone.js", "java Gone", "java -jar gone.jar"]:
            with self.subTest(command):
                ran = self.coach("--", *command.split(), exits=2)
                self.assertIn(f"cannot find {command.split()[-1]}", ran.stderr)


if __name__ == "__main__":
    unittest.main()
