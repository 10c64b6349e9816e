def read_boards() -> list[tuple[int, dict[int, int]]]:
    """The last square of each board, and where its jumps lead."""
    ladders, snakes = map(int, input().split())
    lines = [input().split() for _ in range(ladders + snakes)]
    return [(100, {int(start): int(end) for start, end in lines})]
