from collections import deque

n, m = map(int, input().split())
ladders = {}
snakes = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladders[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snakes[u] = v

visited = [False] * 101
visited[1] = True
queue = deque([(1, 0)])
while queue:
    square, count = queue.popleft()
    if square == 100:
        print(count)
        break
    for dice in range(1, 7):
        moved = square + dice
        if moved <= 100:
            if moved in ladders:
                moved = ladders[moved]
            elif moved in snakes:
                moved = snakes[moved]
            if not visited[moved]:
                visited[moved] = True
                queue.append((moved, count + 1))
