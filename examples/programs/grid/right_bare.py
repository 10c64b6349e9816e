"""Right: a bare class that relies on the judge's imports, and has a debugging print."""

# ruff: noqa: F821
# mypy: disable-error-code="name-defined"


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        rows = [row[:: -1 if index % 2 else 1] for index, row in enumerate(reversed(board))]
        cells = [-1, *itertools.chain(*rows)]
        rolls = {1: 0}
        waiting = deque([1])
        while waiting:
            at = waiting.popleft()
            print("at", at)
            for hit, jump in enumerate(cells[at + 1 : at + 7], at + 1):
                rest = hit if jump == -1 else jump
                if rest not in rolls:
                    rolls[rest] = rolls[at] + 1
                    waiting.append(rest)
        return rolls.get(len(cells) - 1, -1)
