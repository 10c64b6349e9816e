from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)

        def cell(label: int) -> int:
            row, column = divmod(label - 1, n)
            if row % 2 == 1:
                column = n - 1 - column
            return board[n - 1 - row][column]

        visited = {1}
        queue = deque([(1, 0)])
        while queue:
            square, moves = queue.popleft()
            for roll in range(1, 7):
                target = square + roll
                if target > n * n:
                    break
                if cell(target) != -1:
                    target = cell(target)
                if target == n * n:
                    return moves + 1
                if target not in visited:
                    visited.add(target)
                    queue.append((target, moves + 1))
        return -1
