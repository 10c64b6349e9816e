import heapq

n, m = map(int, input().split())
warp = [0] * 101
for _ in range(n):
    foot, top = map(int, input().split())
    warp[foot] = top
for _ in range(m):
    head, tail = map(int, input().split())
    warp[head] = tail

best = [9999] * 101
best[1] = 0
heap = [(0, 1)]
while heap:
    cost, node = heapq.heappop(heap)
    if cost > best[node]:
        continue
    for face in (1, 2, 3, 4, 5, 6):
        target = node + face
        if target < 101 and warp[target] > 0:
            target = warp[target]
        if target < 101 and cost + 1 < best[target]:
            best[target] = cost + 1
            heapq.heappush(heap, (cost + 1, target))
print(best[100])
