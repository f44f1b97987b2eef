/* A global board from index 1, with one global backup that deeper calls overwrite. */
#include <stdio.h>
#include <string.h>

int n, best, cells[21][21], backup[21][21];

int *cell(int way, int lane, int i) {
    int along = way % 2 ? n + 1 - i : i;
    return way < 2 ? &cells[lane][along] : &cells[along][lane];
}

void move(int way) {
    for (int lane = 1; lane <= n; lane++)
        for (int read = 1, write = 0, open = 0; read <= n; read++) {
            int tile = *cell(way, lane, read);
            *cell(way, lane, read) = 0;
            if (tile && tile == open) *cell(way, lane, write) = 2 * tile, open = 0;
            else if (tile) *cell(way, lane, ++write) = open = tile;
            if (tile && *cell(way, lane, write) > best) best = *cell(way, lane, write);
        }
}

void search(int count) {
    for (int way = 0; way < 4 && count < 3; way++) {
        memcpy(backup, cells, sizeof cells);
        move(way);
        search(count + 1); /* the call */
        memcpy(cells, backup, sizeof cells);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &cells[1 + i / n][1 + i % n]);
    search(0);
    printf("%d\n", best);
}
