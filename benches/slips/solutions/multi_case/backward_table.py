FAR = 500


def solve(jump: dict[int, int]) -> int:
    left = [FAR] * 101
    left[100] = 0
    while True:
        before = left[:]
        for square in range(99, 0, -1):
            for face in range(1, 7):
                landing = square + face
                if landing > 100:
                    break
                rest = jump.get(landing, landing)
                left[square] = min(left[square], left[rest] + 1)
        if left == before:
            return left[1] if left[1] < FAR else -1


for _ in range(int(input())):
    pairs = {}
    for _ in range(2):
        for _ in range(int(input())):
            a, b = map(int, input().split())
            pairs[a] = b
    print(solve(pairs))
