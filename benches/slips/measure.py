"""Scores the hints on every one-token slip of some right solutions.

Each wrong slip falls in one class:
  missed   it passes every probe, and fails a seeded input
  false    the hint says something that the program's runs refute
  cause    the hint names a mistake
  symptom  it names no mistake, but says what the runs show
  general  it does neither
"""

import argparse
import multiprocessing
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boards import GENERATORS, seeded_tests
from runs import Runs, limit_this_process, run_all, whole_program
from service import Hint, Service, serving
from slips import Slip, slips_of
from symptoms import answers, contradicted, output_varies

SOLUTIONS = Path(__file__).parent / "solutions"
KINDS = ["cause", "symptom", "general", "false", "missed"]
# Enough inputs for every line of a solution to run.
WATCHED_INPUTS = 12


@dataclass(frozen=True)
class Score:
    slip: Slip
    varies: bool
    kind: str
    ids: str


def survives(named: list[str], held_out: Hint) -> bool:
    """Whether more runs leave a candidate that bears out what the learner was told.

    A hint may name two causes that the probes cannot part, or just what all candidates share.
    """
    told = set(named)
    return any(told <= set(left) or set(left) <= told for left in held_out.candidates if left)


def classify(service: Service, statement: str, runs: Runs) -> tuple[str, str]:
    if all(run.passed() for run in runs.probes):
        return "missed", ""
    hint = service.hint(statement, runs.probes)
    ids = " ".join(hint.named + hint.symptoms)
    causes = [mistake for mistake in hint.named if mistake != "fails_everywhere"]

    refuted = contradicted(hint.symptoms, runs.probes)
    if "fails_everywhere" in hint.named and answers(runs.probes):
        refuted.append("fails_everywhere")
    if causes and not survives(causes, service.hint(statement, runs.probes + runs.seeded)):
        refuted += causes
    if refuted:
        return "false", f"{ids} (refuted: {' '.join(refuted)})"
    if causes:
        return "cause", ids
    return ("symptom" if hint.symptoms else "general"), ids


def score_wrong_slips(service: Service, statement: str) -> Iterator[Score]:
    seeded = seeded_tests(statement)
    run_program = partial(run_all, probes=service.probes(statement), seeded=seeded)
    with multiprocessing.get_context("fork").Pool(initializer=limit_this_process) as workers:
        for file in sorted((SOLUTIONS / statement).glob("*.py")):
            # This also holds the service's answers to its probes against every solution.
            unchanged = workers.apply(run_program, [whole_program(statement, file.read_text())])
            for run in unchanged.probes + unchanged.seeded:
                if not run.passed():
                    raise SystemExit(f"{file} should be right, but: {run}")

            slips = list(slips_of(statement, file, seeded[:WATCHED_INPUTS]))
            programs = [whole_program(statement, slip.source) for slip in slips]
            for slip, runs in zip(slips, workers.imap(run_program, programs), strict=True):
                if not all(run.passed() for run in runs.probes + runs.seeded):
                    kind, ids = classify(service, statement, runs)
                    yield Score(slip, output_varies(runs.probes), kind, ids)


def table_row(statement: str, slips: str, scores: list[Score]) -> str:
    def share(part: int, whole: int) -> str:
        return f"{part} ({part / whole:.1%})"

    wrong = len(scores)
    kinds = Counter(score.kind for score in scores)
    varying = [score.kind for score in scores if score.varies]
    cells = [
        f"`{statement}`",
        slips,
        wrong,
        share(wrong - kinds["missed"], wrong),
        len(varying),
        share(varying.count("cause"), len(varying)),
        kinds["cause"],
        kinds["symptom"],
        share(kinds["general"], wrong),
        kinds["false"],
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--statement", choices=GENERATORS, help="measure only this one")
    parser.add_argument("--list", choices=KINDS, nargs="+", default=[], help="print these slips")
    options = parser.parse_args()

    rows = []
    with serving() as service:
        for statement in [options.statement] if options.statement else GENERATORS:
            scores = list(score_wrong_slips(service, statement))
            for score in scores:
                if score.kind in options.list:
                    steady = "" if score.varies else ", steady"
                    print(f"{score.kind}{steady}: {score.slip}  [{score.ids}]")
            names = [score for score in scores if score.slip.swaps_a_name]
            others = [score for score in scores if not score.slip.swaps_a_name]
            rows.append(table_row(statement, "numbers, operators, keywords", others))
            rows.append(table_row(statement, "one variable for another", names))
            rows.append(table_row(statement, "all", scores))
    print(
        "| Statement | Slips | Wrong | Caught | Output varies | Cause, of those | Cause, of all"
        " | Symptom | General text | False |"
    )
    print("|---" * 10 + "|", *rows, sep="\n")


if __name__ == "__main__":
    main()
