class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        jumps = {}
        label = 1
        for r in range(n - 1, -1, -1):
            row = board[r] if (n - r) % 2 == 1 else board[r][::-1]
            for value in row:
                if value != -1:
                    jumps[label] = value
                label += 1

        seen = {1}
        frontier = {1}
        rolls = 0
        while frontier:
            if n * n in frontier:
                return rolls
            reached = set()
            for square in frontier:
                for face in range(1, 7):
                    if square + face <= n * n:
                        reached.add(jumps.get(square + face, square + face))
            frontier = reached - seen
            seen |= reached
            rolls += 1
        return -1
