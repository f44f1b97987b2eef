// A search of 1,365 calls, four ways and five deep, with a cut in each loop, over a board in a larger array.
#include <algorithm>
#include <iostream>

int n = 4, board[21][21];

int best(int depth) {
    if (depth == 5) return board[0][0];
    int most = 0;
    for (int row = 0; row <= n; row++) {
        if (row == depth) continue;
        board[row][depth % n] += depth + 1;
        most = std::max(most, best(depth + 1));
        board[row][depth % n] -= depth + 1;
    }
    return most;
}

int main() { std::cout << best(0) << '\n'; }
