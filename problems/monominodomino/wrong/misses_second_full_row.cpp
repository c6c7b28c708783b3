// WA: moves up after clearing a row, missing a full row that has just shifted into its place.
// 행을 지운 뒤 바로 윗행으로 넘어가, 그 자리로 내려온 가득 찬 행을 놓칩니다.
#include <cstdio>

int wells[2][7][4], score;

void removeRow(int w[7][4], int row) {
    for (int r = row; r >= 0; r--)
        for (int c = 0; c < 4; c++) w[r][c] = r ? w[r - 1][c] : 0;
}

int tiles(int w[7][4], int r) { return w[r][0] + w[r][1] + w[r][2] + w[r][3]; }

void put(int w[7][4], int c, int wide, int tall) {
    int r = 1;
    while (r < 5 && !w[r + 1][c] && !w[r + 1][c + wide]) r++;
    w[r][c] = w[r - tall][c + wide] = 1;
    for (r = 5; r >= 0; r--)
        if (tiles(w, r) == 4) removeRow(w, r), score++;
    while (tiles(w, 1)) removeRow(w, 5);
}

int main() {
    int n, t, x, y, left = 0;
    scanf("%d", &n);
    while (n-- && scanf("%d %d %d", &t, &x, &y) == 3) {
        put(wells[0], y, t == 2, t == 3);
        put(wells[1], x, t == 3, t == 2);
    }
    for (int r = 0; r < 6; r++) left += tiles(wells[0], r) + tiles(wells[1], r);
    printf("%d\n%d\n", score, left);
}
