// Wrong: the loop over the die's faces has <= where it needs <.

#include <cstdio>
#include <queue>

int jump[108], steps[108];

int main() {
    int n, m, a, b;
    std::scanf("%d %d", &n, &m);
    while (std::scanf("%d %d", &a, &b) == 2) jump[a] = b;

    std::queue<int> waiting;
    waiting.push(1);
    for (; !waiting.empty(); waiting.pop()) {
        for (int face = 1; face <= 7; face++) {
            int to = waiting.front() + face;
            if (jump[to]) to = jump[to];
            if (to > 100 || steps[to]) continue;
            steps[to] = steps[waiting.front()] + 1;
            waiting.push(to);
        }
    }
    std::printf("%d\n", steps[100]);
}
