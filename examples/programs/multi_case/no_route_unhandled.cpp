// Wrong: with no route it prints its infinity, and not -1.

#include <algorithm>
#include <cstdio>
#include <vector>

int read_number() {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    for (int tests = read_number(); tests--;) {
        std::vector<int> link(101), fewest(101, 1000000);
        for (int list = 0; list < 2; list++) {
            for (int pairs = read_number(); pairs--;) {
                const int from = read_number();
                link[from] = read_number();
            }
        }

        fewest[1] = 0;
        for (int round = 0; round < 100; round++) {
            for (int cell = 2; cell <= 100; cell++) {
                int& rest = fewest[link[cell] ? link[cell] : cell];
                for (int before = std::max(1, cell - 6); before < cell; before++) {
                    rest = std::min(rest, fewest[before] + 1);
                }
            }
        }
        std::printf("%d\n", fewest[100]);
    }
}
