def search(move: list[int]) -> int:
    steps = [0] * 100
    checked = [False] * 100
    checked[0] = True
    queue = [0]
    head = 0
    while head < len(queue):
        now = queue[head]
        head += 1
        for pips in range(6):
            cell = now + pips + 1
            if cell >= 100:
                break
            if move[cell] != -1:
                cell = move[cell]
            if checked[cell]:
                continue
            checked[cell] = True
            steps[cell] = steps[now] + 1
            queue.append(cell)
    return steps[99]


ladder_count, snake_count = map(int, input().split())
table = [-1] * 100
for _ in range(ladder_count + snake_count):
    a, b = map(int, input().split())
    table[a - 1] = b - 1
print(search(table))
