import sys

numbers = list(map(int, sys.stdin.read().split()))
jumps = {}
for i in range(2, len(numbers), 2):
    jumps[numbers[i]] = numbers[i + 1]

seen = {1}
level = {1}
rolls = 0
while level and 100 not in level:
    following = set()
    for square in level:
        for landing in range(square + 1, min(square + 6, 100) + 1):
            rest = jumps.get(landing, landing)
            if rest not in seen:
                seen.add(rest)
                following.add(rest)
    level = following
    rolls += 1
print(rolls)
