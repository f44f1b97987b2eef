// A search of 1,365 calls, four ways and five deep, with a cut in each loop, over a board in a larger array.
#include <stdio.h>

int n = 4, board[21][21];

int best(int depth) {
    if (depth == 5) return board[0][0];
    int most = 0;
    for (int row = 0; row <= n; row++) {
        if (row == depth) continue;
        board[row][depth % n] += depth + 1;
        int found = best(depth + 1);
        if (found > most) most = found;
        board[row][depth % n] -= depth + 1;
    }
    return most;
}

int main(void) { printf("%d\n", best(0)); }
