"""Wrong: takes whichever roll ends furthest on."""

ladders, snakes = map(int, input().split())
jumps: dict[int, int] = {}
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    jumps[start] = end

square, rolls = 1, 0
while square < 100:
    square = max(jumps.get(square + face, square + face) for face in range(1, 7))
    rolls += 1
print(rolls)
