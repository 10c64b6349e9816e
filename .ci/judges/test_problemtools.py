"""Has the real problemtools verify the ICPC packages. `run` starts this."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from packages import BINARY, LANGUAGES, write_package

INEXACT_TESTS = Path(__file__).parents[2] / "tests/data/inexact-tests.json"


def verifyproblem(package, *flags):
    command = [Path(sys.executable).with_name("verifyproblem"), package, *flags]
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


def words(text):
    return " ".join(text.split())


class Problemtools(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.packages = {name: write_package(cls.folder, "icpc", name) for name in LANGUAGES}

    def report_on_wrong_submission(self, package):
        """verifyproblem shows feedback only for a surprise, so this misfiles the submission."""
        copy = shutil.copytree(package, self.folder / "misfiled" / package.name)
        shutil.move(copy / "submissions/wrong_answer/one_pass.py", copy / "submissions/accepted")
        flags = ["-s", "one_pass", "-t", "10", "--max_additional_info", "200"]
        return verifyproblem(copy, *flags, "-p", "submissions").stdout

    def test_the_package_verifies_and_each_failure_has_its_hint(self):
        for statement, package in self.packages.items():
            with self.subTest(statement):
                ran = verifyproblem(package)
                self.assertEqual(ran.returncode, 0, ran.stdout)
                self.assertIn(" 0 errors", ran.stdout)
                self.assertRegex(ran.stdout, r"breadth_first.py .* OK: AC")
                self.assertNotIn("No validator rejects", ran.stdout)

                [hint] = package.glob("data/secret/??-snake_needed.hint")
                shown = words(self.report_on_wrong_submission(package))
                self.assertIn(words(f"=== teammessage.txt: === {hint.read_text()}"), shown)

                # No validator sees a timeout, so there the hint is the test's own file.
                slow = re.search(r"OK: TLE .* testcase (secret/[\w-]+)", ran.stdout)
                self.assertTrue(slow, ran.stdout)
                self.assertRegex((package / f"data/{slow[1]}.hint").read_text(), "speed|속도")

    def test_the_korean_statement_keeps_its_letters_as_a_pdf(self):
        pdf = self.folder / "statement.pdf"
        problem2pdf = Path(sys.executable).with_name("problem2pdf")
        flags = ["--quiet", "--language", "ko", "--output", pdf]
        subprocess.run([problem2pdf, *flags, self.packages["multi_case"]], check=True)
        self.assertIn("사다리", subprocess.check_output(["pdftotext", pdf, "-"], text=True))

    def test_the_input_validator_agrees_with_the_command(self):
        inexact = json.loads(INEXACT_TESTS.read_text())
        for statement, package in self.packages.items():
            exact = (package / "data/sample/sample.in").read_text()
            files = [(exact, (0, 42))] + [(text, (1, 1)) for text, _ in inexact[statement]]
            command = [BINARY, "validate", "--statement", statement]
            validator = ["pypy3", package / "input_validators/exact/validate.py"]
            for text, expected in files:
                with self.subTest(statement, text=text):
                    ours, theirs = (
                        subprocess.run(
                            program, input=text.encode(), capture_output=True, check=False
                        )
                        for program in (command, validator)
                    )
                    self.assertEqual((ours.returncode, theirs.returncode), expected)
                    self.assertNotIn(b"Traceback", theirs.stderr)


if __name__ == "__main__":
    unittest.main()
