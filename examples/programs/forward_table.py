"""Wrong: one pass from low squares to high cannot use a snake."""

ladders, snakes = map(int, input().split())
jumps: dict[int, int] = {}
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    jumps[start] = end

best = [0, 0] + [1000] * 99
for square in range(1, 100):
    for landed in range(square + 1, min(square + 6, 100) + 1):
        rest = jumps.get(landed, landed)
        best[rest] = min(best[rest], best[square] + 1)
print(best[100])
