// Right: a frontier of squares, widened by one roll at a time.

#include <iostream>
#include <map>
#include <set>

int main() {
    int ladders, snakes;
    std::cin >> ladders >> snakes;
    std::map<int, int> jumps;
    for (int from, to; std::cin >> from >> to;) jumps[from] = to;

    std::set<int> frontier{1};
    int rolls = 0;
    for (; !frontier.count(100); rolls++) {
        std::set<int> next;
        for (int square : frontier) {
            for (int landing = square + 1; landing <= square + 6 && landing <= 100; landing++) {
                next.insert(jumps.count(landing) ? jumps[landing] : landing);
            }
        }
        frontier = next;
    }
    std::cout << rolls << '\n';
}
