// WA: resets a ray's cells to 0 when it backtracks, which erases what other cameras watch.
// 되돌릴 때 감시하던 칸을 0으로 만들어, 다른 CCTV가 감시하는 칸까지 지웁니다.
#include <cstdio>

int n, m, board[8][8], row[8], column[8], cameras, best = 64;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const int VIEW[] = {0, 1, 5, 3, 7, 15};

void paint(int i, int turn, int value) {
    for (int k = 0; k < 4; k++) {
        if (!(VIEW[board[row[i]][column[i]]] >> k & 1)) continue;
        int d = (k + turn) % 4, r = row[i], c = column[i];
        for (; r >= 0 && r < n && c >= 0 && c < m && board[r][c] != 6; r += DR[d], c += DC[d])
            if (board[r][c] <= 0) board[r][c] = value;
    }
}

void search(int i) {
    if (i == cameras) {
        int blind = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) blind += board[r][c] == 0;
        if (blind < best) best = blind;
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        paint(i, turn, -1);
        search(i + 1);
        paint(i, turn, 0);
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &board[r][c]);
            if (board[r][c] >= 1 && board[r][c] <= 5) row[cameras] = r, column[cameras++] = c;
        }
    search(0);
    printf("%d\n", best);
}
