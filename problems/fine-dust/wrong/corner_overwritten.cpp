// WA: shifts the lower loop's right side before its bottom row, which loses the corner's dust.
// 아래쪽 순환에서 맨 아랫줄보다 오른쪽 열을 먼저 밀어, 모서리의 먼지를 잃습니다.
#include <cstdio>
#include <cstring>

int R, C, T, p, a[50][50], old[50][50];
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            scanf("%d", &a[r][c]);
            if (a[r][c] < 0) p = r - 1;
        }
    while (T--) {
        memcpy(old, a, sizeof a);
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                for (int d = 0; d < 4; d++) {
                    int y = r + DR[d], x = c + DC[d];
                    if (y < 0 || y >= R || x < 0 || x >= C || old[y][x] < 0) continue;
                    a[y][x] += old[r][c] / 5;
                    a[r][c] -= old[r][c] / 5;
                }
        for (int r = p - 1; r > 0; r--) a[r][0] = a[r - 1][0];
        for (int c = 0; c < C - 1; c++) a[0][c] = a[0][c + 1];
        for (int r = 0; r < p; r++) a[r][C - 1] = a[r + 1][C - 1];
        for (int r = p + 2; r < R - 1; r++) a[r][0] = a[r + 1][0];
        for (int r = R - 1; r > p + 1; r--) a[r][C - 1] = a[r - 1][C - 1];
        for (int c = 0; c < C - 1; c++) a[R - 1][c] = a[R - 1][c + 1];
        for (int r = p; r <= p + 1; r++) {
            for (int c = C - 1; c > 1; c--) a[r][c] = a[r][c - 1];
            a[r][1] = 0;
        }
    }
    int total = 2;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) total += a[r][c];
    printf("%d\n", total);
}
