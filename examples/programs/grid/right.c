// Right: a bare function that relies on the judge's includes.

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int goal = boardSize * boardColSize[0], waiting[400] = {1}, count = 1, turns[401];
    memset(turns, -1, sizeof turns);
    turns[1] = 0;
    for (int next = 0; next < count; next++) {
        int from = waiting[next];
        printf("from %d\n", from);
        for (int place = from; place < from + 6 && place < goal; place++) {
            int row = place / boardSize, column = place % boardSize;
            int to = board[boardSize - 1 - row][row % 2 ? boardSize - 1 - column : column];
            if (to == -1) to = place + 1;
            if (turns[to] == -1) {
                turns[to] = turns[from] + 1;
                waiting[count++] = to;
            }
        }
    }
    return turns[goal];
}
