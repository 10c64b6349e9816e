"""Wrong: the jumps of one case are still there in the next."""

portals = {}
for _case in range(int(input())):
    for _kind in ("ladders", "snakes"):
        for _ in range(int(input())):
            entrance, way_out = map(int, input().split())
            portals[entrance] = way_out

    cost = {1: 0}
    order = [1]
    for spot in order:
        for hit in range(spot + 1, min(spot + 7, 101)):
            stop = portals.get(hit, hit)
            if stop not in cost:
                cost[stop] = cost[spot] + 1
                order.append(stop)
    print(cost.get(100, -1))
