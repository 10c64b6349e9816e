from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        board.reverse()
        visited = [False] * (n * n)
        visited[0] = True
        queue = deque([0])
        steps = 0
        while queue:
            for _ in range(len(queue)):
                current = queue.popleft()
                if current == n * n - 1:
                    return steps
                for dice in range(1, 7):
                    index = current + dice
                    if index >= n * n:
                        continue
                    r = index // n
                    c = index % n if r % 2 == 0 else n - 1 - index % n
                    if board[r][c] != -1:
                        index = board[r][c] - 1
                    if not visited[index]:
                        visited[index] = True
                        queue.append(index)
            steps += 1
        return -1
