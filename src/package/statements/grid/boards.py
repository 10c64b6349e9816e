import json


def read_boards() -> list[tuple[int, dict[int, int]]]:
    """The last square of each board, and where its jumps lead."""
    cells: list[int] = []
    for height, row in enumerate(reversed(json.loads(input()))):
        cells += reversed(row) if height % 2 else row
    return [(len(cells), {start: end for start, end in enumerate(cells, 1) if end != -1})]
