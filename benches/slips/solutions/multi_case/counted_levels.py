from collections import deque


def read_jumps() -> dict[int, int]:
    jumps = {}
    for _ in range(int(input())):
        start, end = map(int, input().split())
        jumps[start] = end
    return jumps


def play(ladders: dict[int, int], snakes: dict[int, int]) -> int:
    seen = [False] * 101
    seen[1] = True
    queue = deque([1])
    moves = 0
    while queue:
        moves += 1
        for _ in range(len(queue)):
            here = queue.popleft()
            for roll in range(6, 0, -1):
                there = here + roll
                if there in ladders:
                    there = ladders[there]
                elif there in snakes:
                    there = snakes[there]
                if there == 100:
                    return moves
                if there > 100 or seen[there]:
                    continue
                seen[there] = True
                queue.append(there)
    return -1


for _ in range(int(input())):
    print(play(read_jumps(), read_jumps()))
