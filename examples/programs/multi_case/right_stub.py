"""Right: it writes to OUTPUT_PATH, as the judge's stub does, and has a debugging print."""

import os


def read_pairs() -> dict[int, int]:
    lines = [input().split() for _ in range(int(input()))]
    return {int(start): int(end) for start, end in lines}


def fewest(jumps: dict[int, int]) -> int:
    print("jumps:", jumps)
    reach = {1}
    for rolls in range(1, 100):
        reach = {jumps.get(at + die, at + die) for at in reach for die in range(1, 7)}
        if 100 in reach:
            return rolls
        reach = {at for at in reach if at < 100}
    return -1


with open(os.environ["OUTPUT_PATH"], "w") as answers:
    answers.writelines(f"{fewest(read_pairs() | read_pairs())}\n" for _ in range(int(input())))
