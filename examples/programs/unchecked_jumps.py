"""Too slow: a jump's end goes into the queue unchecked."""

from collections import deque

ladders, snakes = map(int, input().split())
jumps: dict[int, int] = {}
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    jumps[start] = end

visited = [False] * 101
queue = deque([(1, 0)])
while queue:
    square, rolls = queue.popleft()
    if square == 100:
        print(rolls)
        break
    for landed in range(square + 1, min(square + 6, 100) + 1):
        if landed in jumps:
            queue.append((jumps[landed], rolls + 1))
        elif not visited[landed]:
            visited[landed] = True
            queue.append((landed, rolls + 1))
