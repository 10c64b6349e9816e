// Right: breadth-first search, with an array for the queue.

#include <stdio.h>

int main(void) {
    int target[101] = {0}, depth[101] = {0}, queue[101] = {1}, length = 1, start, end;
    scanf("%*d %*d");
    while (scanf("%d %d", &start, &end) == 2) target[start] = end;

    for (int head = 0; head < length; head++) {
        int here = queue[head];
        for (int cell = here + 1; cell <= here + 6 && cell <= 100; cell++) {
            int there = target[cell] ? target[cell] : cell;
            if (depth[there] == 0) {
                depth[there] = depth[here] + 1;
                queue[length++] = there;
            }
        }
    }
    printf("%d\n", depth[100]);
}
