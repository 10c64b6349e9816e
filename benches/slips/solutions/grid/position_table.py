import heapq


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        places = [(0, 0)]
        columns = list(range(n))
        for row in range(n - 1, -1, -1):
            for column in columns:
                places.append((row, column))
            columns.reverse()

        goal = n * n
        best = [9999] * (goal + 1)
        best[1] = 0
        heap = [(0, 1)]
        while heap:
            cost, square = heapq.heappop(heap)
            for ahead in range(square + 1, min(square + 7, goal + 1)):
                r, c = places[ahead]
                end = ahead if board[r][c] == -1 else board[r][c]
                if cost + 1 < best[end]:
                    best[end] = cost + 1
                    heapq.heappush(heap, (cost + 1, end))
        return -1 if best[goal] == 9999 else best[goal]
