// Calls a bare grid solution on the grid on stdin, and writes its answer to $OUTPUT_PATH.
// prelude.hpp and the solution are included ahead of this file.

#undef main

int main() {
    std::vector<int> cells;
    for (int cell; std::scanf("%*[^-0-9]%d", &cell) == 1;) {
        cells.push_back(cell);
    }

    const auto side = std::lround(std::sqrt(cells.size()));
    std::vector<std::vector<int>> board;
    for (auto row = cells.begin(); row != cells.end(); row += side) {
        board.emplace_back(row, row + side);
    }

    // On the heap, as a solution may hold large arrays.
    const auto answer = std::make_unique<Solution>()->snakesAndLadders(board);
    std::ofstream(std::getenv("OUTPUT_PATH")) << answer << '\n';
}
