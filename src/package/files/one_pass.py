"""Wrong: it fills a table in one forward pass, and so misses a route that needs a snake."""

from boards import read_boards

for goal, jumps in read_boards():
    rolls = {1: 0}
    for square in range(1, goal):
        if square in rolls:
            for landed in range(square + 1, min(square + 6, goal) + 1):
                rest = jumps.get(landed, landed)
                rolls[rest] = min(rolls.get(rest, goal), rolls[square] + 1)
    print(rolls.get(goal, -1))
