import heapq

cases = int(input())
while cases > 0:
    cases -= 1
    link = [0] * 107
    n = int(input())
    for _ in range(n):
        low, high = map(int, input().split())
        link[low] = high
    m = int(input())
    for _ in range(m):
        high, low = map(int, input().split())
        link[high] = low

    answer = -1
    done = [False] * 107
    heap = [(0, 1)]
    while heap:
        cost, square = heapq.heappop(heap)
        if square == 100:
            answer = cost
            break
        if done[square] or square > 100:
            continue
        done[square] = True
        for face in range(1, 7):
            landing = square + face
            heapq.heappush(heap, (cost + 1, link[landing] or landing))
    print(answer)
