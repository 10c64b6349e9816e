"""What the tests of both judges share."""

import os
import subprocess

BINARY = os.environ["BINARY"]
# Each statement is tried in one language, so that both languages are covered.
LANGUAGES = {"classic": "en", "multi_case": "ko", "grid": "en"}


def write_package(folder, package_format, statement):
    """Writes a package under `folder`, with a name that both judges take, and gives its path."""
    package = folder / package_format / statement.replace("_", "")
    flags = ["--format", package_format, "--statement", statement, "--lang", LANGUAGES[statement]]
    subprocess.run([BINARY, "package", package, *flags], check=True, stdout=subprocess.DEVNULL)
    return package
