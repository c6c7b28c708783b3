// WA: keeps the visited flags between moves, so a region scores only once.
// 이동할 때마다 방문 표시를 지우지 않아, 한 영역에서 점수를 한 번만 얻습니다.
#include <cstdio>

int n, m, k, board[22][22];
bool seen[22][22];
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int area(int r, int c, int value) {
    if (seen[r][c] || board[r][c] != value) return 0;
    seen[r][c] = true;
    int count = 1;
    for (int d = 0; d < 4; d++) count += area(r + DR[d], c + DC[d], value);
    return count;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &board[r][c]);
    int side[] = {3, 5, 4, 2}, bottom = 6, r = 1, c = 1, d = 0, score = 0;
    while (k--) {
        if (!board[r + DR[d]][c + DC[d]]) d ^= 2;
        r += DR[d], c += DC[d];
        int old = bottom;
        bottom = side[d], side[d] = 7 - old, side[d ^ 2] = old;
        score += board[r][c] * area(r, c, board[r][c]);
        if (bottom > board[r][c]) d = (d + 1) % 4;
        if (bottom < board[r][c]) d = (d + 3) % 4;
    }
    printf("%d\n", score);
}
