/* The textbook recursion, printed with printf. Usage: grid K. The hole is at row 0, column 1. */

#include <stdio.h>
#include <stdlib.h>

static int *grid;
static size_t side;
static int tiles;

static void solve(size_t top, size_t left, size_t size, size_t hole_row, size_t hole_col) {
    if (size == 1) return;
    int tile = ++tiles;
    size_t half = size / 2;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        size_t down = quadrant / 2, across = quadrant % 2;
        size_t row = hole_row, col = hole_col;
        if ((row >= top + half) != down || (col >= left + half) != across) {
            row = top + half - 1 + down;
            col = left + half - 1 + across;
            grid[row * side + col] = tile;
        }
        solve(top + down * half, left + across * half, half, row, col);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    side = (size_t)1 << atoi(argv[1]);
    grid = calloc(side * side, sizeof *grid);
    if (!grid) return 2;
    solve(0, 0, side, 0, 1);
    int width = snprintf(NULL, 0, "%d", tiles);
    for (size_t row = 0; row < side; row++) {
        for (size_t col = 0; col < side; col++) {
            printf(col ? " %*d" : "%*d", width, grid[row * side + col]);
        }
        putchar('\n');
    }
    return 0;
}
