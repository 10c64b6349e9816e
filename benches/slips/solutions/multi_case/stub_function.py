from collections import deque


def quickest(ladders: list[list[int]], snakes: list[list[int]]) -> int:
    portal = {}
    for start, end in ladders + snakes:
        portal[start] = end

    visited = {1}
    queue = deque([(1, 0)])
    while queue:
        square, rolls = queue.popleft()
        if square == 100:
            return rolls
        for die in range(1, 7):
            step = portal.get(square + die, square + die)
            if step <= 100 and step not in visited:
                visited.add(step)
                queue.append((step, rolls + 1))
    return -1


for _ in range(int(input())):
    n = int(input())
    ups = [list(map(int, input().split())) for _ in range(n)]
    m = int(input())
    downs = [list(map(int, input().split())) for _ in range(m)]
    print(quickest(ups, downs))
