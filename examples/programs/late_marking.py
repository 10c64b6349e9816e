"""Too slow: squares are marked as they leave the queue."""

from collections import deque

ladders, snakes = map(int, input().split())
jumps: dict[int, int] = {}
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    jumps[start] = end

visited: set[int] = set()
queue = deque([(1, 0)])
while queue[0][0] != 100:
    square, rolls = queue.popleft()
    visited.add(square)
    ends = [jumps.get(square + face, square + face) for face in range(6, 0, -1)]
    queue.extend((end, rolls + 1) for end in ends if end <= 100 and end not in visited)
print(queue[0][1])
