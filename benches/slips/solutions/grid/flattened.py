from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        line = [-1]
        rightwards = True
        for row in reversed(board):
            line.extend(row if rightwards else reversed(row))
            rightwards = not rightwards

        last = len(line) - 1
        dist = [-1] * (last + 1)
        dist[1] = 0
        queue = deque([1])
        while queue:
            here = queue.popleft()
            for landing in range(here + 1, min(here + 6, last) + 1):
                there = line[landing] if line[landing] > 0 else landing
                if dist[there] == -1:
                    dist[there] = dist[here] + 1
                    queue.append(there)
        return dist[last]
