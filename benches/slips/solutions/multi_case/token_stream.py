import sys

tokens = list(map(int, sys.stdin.read().split()))
at = 1
for _ in range(tokens[0]):
    board = [-1] * 100
    for _ in range(2):
        count = tokens[at]
        at += 1
        for _ in range(count):
            board[tokens[at] - 1] = tokens[at + 1] - 1
            at += 2

    turns = {0: 0}
    pending = [0]
    while pending:
        cell = pending.pop(0)
        for ahead in range(cell + 1, min(cell + 7, 100)):
            rest = ahead if board[ahead] == -1 else board[ahead]
            if rest not in turns:
                turns[rest] = turns[cell] + 1
                pending.append(rest)
    print(turns.get(99, -1))
