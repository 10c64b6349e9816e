"""Too slow: it tries every sequence of one roll, then of two, and so on. It needs little memory."""

from boards import read_boards


def wins(square: int, rolls: int, goal: int, jumps: dict[int, int]) -> bool:
    if rolls == 0:
        return square == goal
    for landed in range(square + 1, min(square + 6, goal) + 1):
        if wins(jumps.get(landed, landed), rolls - 1, goal, jumps):
            return True
    return False


for goal, jumps in read_boards():
    print(next((rolls for rolls in range(goal) if wins(1, rolls, goal, jumps)), -1))
