"""The benchmark's own boards and answers, which owe nothing to the service."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass

NO_ROUTE = -1
SEEDED_INPUTS = 120
MOST_OF_A_KIND = 15

Jumps = dict[int, int]


@dataclass(frozen=True)
class Test:
    """One input, and the right answer for each of its cases."""

    input: str
    answers: tuple[int, ...]


def fewest_rolls(jumps: Jumps, goal: int) -> int:
    reached = {1}
    for rolls in range(1, goal):
        landings = {square + face for square in reached for face in range(1, 7)}
        widened = reached | {jumps.get(square, square) for square in landings if square <= goal}
        if goal in widened:
            return rolls
        if widened == reached:
            break
        reached = widened
    return NO_ROUTE


def hard_feature(rng: random.Random, goal: int) -> list[tuple[int, int]]:
    """Jumps that random boards seldom have. The caller drops any that its statement forbids."""

    def square() -> int:
        return rng.randint(1, goal)

    def wall(start: int, width: int) -> list[tuple[int, int]]:
        return [(head, rng.randint(1, max(1, start - 1))) for head in range(start, start + width)]

    first, second, third = square(), square(), square()
    middle = rng.randint(goal // 3, 2 * goal // 3)
    near_start, near_goal = rng.randint(2, 7), goal - rng.randint(1, 6)
    snake_head, snake_tail = middle + rng.randint(1, 6), middle - rng.randint(7, 20)
    features = {
        "none": [],
        "wall with a gap": wall(first, 5),
        "closed wall": wall(first, 6),
        "gap before the goal": wall(goal - 6, 5),
        "wall before the goal": wall(goal - 6, 6),
        "wall after the start": wall(rng.randint(2, 12), 6),
        "useful snake": [
            (near_start, middle),
            (snake_head, snake_tail),
            (snake_tail + rng.randint(1, 6), near_goal),
        ],
        "ladder in the way": [(near_start, near_start + 1), (near_start + 6, near_goal)],
        "onto the goal": [(first, goal)],
        "onto the start": [(first, 1)],
        "chain": [(near_start, second), (second, third)],
        "shared end": [(first, third), (second, third)],
        "to itself": [(cell, cell) for cell in range(first, first + rng.randint(1, 6))],
    }
    return rng.choice(list(features.values()))


def hundred_squares(rng: random.Random, may_end_at_the_edge: bool) -> Jumps:
    """1 to 15 jumps of each kind, with all of their ends distinct."""
    jumps: Jumps = {}
    ends = range(1, 101) if may_end_at_the_edge else range(2, 100)

    def add(start: int, end: int) -> None:
        is_free = not {start, end} & {*jumps, *jumps.values()}
        if is_free and start != end and 1 < start < 100 and end in ends:
            jumps[start] = end

    for start, end in hard_feature(rng, 100):
        add(start, end)
    most = rng.choice([2, 6, MOST_OF_A_KIND])
    for kind in (ladders, snakes):
        wanted = rng.randint(1, most)
        while len(kind(jumps)) < wanted:
            low, high = sorted(rng.sample(range(2, 100), 2))
            add(*((low, high) if kind is ladders else (high, low)))
    return dict(rng.sample(list(jumps.items()), len(jumps)))


def ladders(jumps: Jumps) -> list[str]:
    return [f"{start} {end}\n" for start, end in jumps.items() if start < end]


def snakes(jumps: Jumps) -> list[str]:
    return [f"{start} {end}\n" for start, end in jumps.items() if start > end]


def classic(rng: random.Random) -> Test:
    while True:
        jumps = hundred_squares(rng, may_end_at_the_edge=False)
        answer = fewest_rolls(jumps, 100)
        if answer != NO_ROUTE:
            up, down = ladders(jumps), snakes(jumps)
            return Test("".join([f"{len(up)} {len(down)}\n", *up, *down]), (answer,))


def multi_case(rng: random.Random) -> Test:
    cases = [hundred_squares(rng, may_end_at_the_edge=True) for _ in range(rng.randint(1, 3))]
    lines = [f"{len(cases)}\n"]
    for jumps in cases:
        for kind in (ladders(jumps), snakes(jumps)):
            lines += [f"{len(kind)}\n", *kind]
    return Test("".join(lines), tuple(fewest_rolls(jumps, 100) for jumps in cases))


def grid(rng: random.Random) -> Test:
    side = rng.choice([2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 13, 20])
    goal = side * side
    density = rng.choice([0.03, 0.1, 0.3, 0.6])
    jumps = {start: rng.randint(1, goal) for start in range(2, goal) if rng.random() < density}
    feature = hard_feature(rng, goal)
    jumps.update((start, end) for start, end in feature if 1 < start < goal and 1 <= end <= goal)
    rows = []
    for row in range(side):
        cells = [jumps.get(row * side + column + 1, -1) for column in range(side)]
        rows.append(cells[::-1] if row % 2 else cells)
    return Test(json.dumps(rows[::-1], separators=(",", ":")) + "\n", (fewest_rolls(jumps, goal),))


GENERATORS: dict[str, Callable[[random.Random], Test]] = {
    "classic": classic,
    "multi_case": multi_case,
    "grid": grid,
}


def seeded_tests(statement: str) -> list[Test]:
    rng = random.Random(statement)
    return [GENERATORS[statement](rng) for _ in range(SEEDED_INPUTS)]
