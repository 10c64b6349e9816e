class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        cells: list[int] = []
        for i, row in enumerate(board[::-1]):
            cells += row[::-1] if i % 2 else row

        size = len(cells)
        landed = [False] * (size + 1)
        queue = [(1, 0)]
        while queue:
            position, turns = queue.pop(0)
            if position == size:
                return turns
            for pips in range(6, 0, -1):
                landing = position + pips
                if landing > size or landed[landing]:
                    continue
                landed[landing] = True
                if cells[landing - 1] == -1:
                    queue.append((landing, turns + 1))
                else:
                    queue.append((cells[landing - 1], turns + 1))
        return -1
