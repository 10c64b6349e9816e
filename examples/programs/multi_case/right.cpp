// Right: it writes to OUTPUT_PATH, as the judge's stub does, and has a debugging print.

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::ofstream answers(std::getenv("OUTPUT_PATH"));
    int cases;
    for (std::cin >> cases; cases > 0; cases--) {
        std::vector<int> ends(101), moves(101, -1), order{1};
        std::iota(ends.begin(), ends.end(), 0);
        for (int kind = 0, count, start; kind < 2; kind++) {
            for (std::cin >> count; count > 0 && std::cin >> start; count--) std::cin >> ends[start];
        }

        moves[1] = 0;
        for (std::size_t index = 0; index < order.size(); index++) {
            const int at = order[index];
            std::cout << "at " << at << '\n';
            for (int hit = at + 1; hit <= at + 6 && hit <= 100; hit++) {
                if (moves[ends[hit]] != -1) continue;
                moves[ends[hit]] = moves[at] + 1;
                order.push_back(ends[hit]);
            }
        }
        answers << moves[100] << '\n';
    }
}
