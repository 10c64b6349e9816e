"""The benchmark's own reading of a program's runs, to hold the service's symptoms against."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from boards import NO_ROUTE
from runs import Run

INTEGER = re.compile(r"-?\d+")


def integers(run: Run) -> list[int]:
    """What a finished run printed, if that was one integer for each case."""
    words = run.output.split()
    is_answer = len(words) == len(run.test.answers) and all(map(INTEGER.fullmatch, words))
    return list(map(int, words)) if run.status == "ok" and is_answer else []


def answers(runs: Sequence[Run]) -> list[tuple[int, int]]:
    """The right answer and the printed one, for each case that was answered."""
    return [pair for run in runs for pair in zip(run.test.answers, integers(run), strict=False)]


def output_varies(runs: Sequence[Run]) -> bool:
    return len({word for run in runs if run.status == "ok" for word in run.output.split()}) > 1


def same_output(runs: Sequence[Run]) -> bool:
    return len({printed for _, printed in answers(runs)}) == 1


def fixed_offset(runs: Sequence[Run]) -> bool:
    routed = [(right, printed) for right, printed in answers(runs) if right != NO_ROUTE]
    amounts = {printed - right for right, printed in routed}
    factors = {Fraction(printed, right) for right, printed in routed}
    return amounts != {0} and 1 in (len(amounts), len(factors))


def below_minimum(runs: Sequence[Run]) -> bool:
    """A printed -1 is not small: it says that no number of rolls is enough."""
    counts = [(right, printed) for right, printed in answers(runs) if printed != NO_ROUTE]
    return any(printed < right or right == NO_ROUTE for right, printed in counts)


def above_minimum(runs: Sequence[Run]) -> bool:
    wrong = [
        (right, printed) for right, printed in answers(runs) if right not in (printed, NO_ROUTE)
    ]
    return bool(wrong) and all(printed > right or printed == NO_ROUTE for right, printed in wrong)


def fails_only_by(status: str) -> Callable[[Sequence[Run]], bool]:
    return lambda runs: {run.status for run in runs if not run.passed()} == {status}


def extra_output(runs: Sequence[Run]) -> bool:
    def holds_the_answers(run: Run) -> bool:
        return set(run.test.answers) <= set(map(int, INTEGER.findall(run.output)))

    return any(holds_the_answers(run) for run in runs if run.status == "ok" and not integers(run))


CHECKS: dict[str, Callable[[Sequence[Run]], bool]] = {
    "same_output": same_output,
    "fixed_offset": fixed_offset,
    "below_minimum": below_minimum,
    "above_minimum": above_minimum,
    "crashes_sometimes": fails_only_by("crash"),
    "slow": fails_only_by("timeout"),
    "extra_output": extra_output,
}


def contradicted(symptoms: Sequence[str], runs: Sequence[Run]) -> list[str]:
    """Symptoms that have no check here, such as those about a board's features, are let pass."""
    return [symptom for symptom in symptoms if symptom in CHECKS and not CHECKS[symptom](runs)]
