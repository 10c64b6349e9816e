from collections import deque

n, m = map(int, input().split())
board = list(range(101))
for _ in range(n + m):
    start, end = map(int, input().split())
    board[start] = end

dist = [-1] * 101
dist[1] = 0
queue = deque([1])
while queue:
    here = queue.popleft()
    for face in range(1, 7):
        landing = here + face
        if landing > 100:
            continue
        there = board[landing]
        if dist[there] == -1:
            dist[there] = dist[here] + 1
            queue.append(there)
print(dist[100])
