// Calls a bare grid solution on the grid on stdin, and writes its answer to $OUTPUT_PATH.
// prelude.h and the solution are included ahead of this file.

#undef main

int main(void) {
    enum { longest_side = 20 };
    int cells[longest_side * longest_side];
    int count = 0;
    while (count < longest_side * longest_side && scanf("%*[^-0-9]%d", &cells[count]) == 1) {
        count++;
    }

    int side = (int)lround(sqrt(count));
    int *rows[longest_side];
    int row_lengths[longest_side];
    for (int row = 0; row < side; row++) {
        rows[row] = memcpy(malloc(side * sizeof(int)), &cells[row * side], side * sizeof(int));
        row_lengths[row] = side;
    }

    int answer = snakesAndLadders(rows, side, row_lengths);
    FILE *output = fopen(getenv("OUTPUT_PATH"), "w");
    return output == NULL || fprintf(output, "%d\n", answer) < 0 || fclose(output) != 0;
}
