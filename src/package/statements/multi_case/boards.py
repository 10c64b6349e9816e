def read_boards() -> list[tuple[int, dict[int, int]]]:
    """The last square of each board, and where its jumps lead."""
    boards = []
    for _ in range(int(input())):
        ladders = [input().split() for _ in range(int(input()))]
        snakes = [input().split() for _ in range(int(input()))]
        boards.append((100, {int(start): int(end) for start, end in ladders + snakes}))
    return boards
