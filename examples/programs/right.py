"""A right solution."""

from collections import deque

ladders, snakes = map(int, input().split())
jumps: dict[int, int] = {}
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    jumps[start] = end

rolls = {1: 0}
queue = deque([1])
while queue:
    square = queue.popleft()
    for landed in range(square + 1, min(square + 6, 100) + 1):
        rest = jumps.get(landed, landed)
        if rest not in rolls:
            rolls[rest] = rolls[square] + 1
            queue.append(rest)
print(rolls[100])
