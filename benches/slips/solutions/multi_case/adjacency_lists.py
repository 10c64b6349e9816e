from collections import deque

for _ in range(int(input())):
    ends = list(range(101))
    for _ in range(2):
        for _ in range(int(input())):
            a, b = map(int, input().split())
            ends[a] = b

    graph: list[list[int]] = [[] for _ in range(101)]
    for node in range(1, 100):
        for face in range(1, 7):
            if node + face <= 100:
                graph[node].append(ends[node + face])

    depth = [-1] * 101
    depth[1] = 0
    queue = deque([1])
    while queue:
        u = queue.popleft()
        for v in graph[u]:
            if depth[v] < 0:
                depth[v] = depth[u] + 1
                queue.append(v)
    print(depth[100])
