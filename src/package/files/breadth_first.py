"""Right: a breadth-first search over the squares where the token can rest."""

from boards import read_boards

for goal, jumps in read_boards():
    rolls = {1: 0}
    queue = [1]
    for square in queue:
        for landed in range(square + 1, min(square + 6, goal) + 1):
            rest = jumps.get(landed, landed)
            if rest not in rolls:
                rolls[rest] = rolls[square] + 1
                queue.append(rest)
    print(rolls.get(goal, -1))
