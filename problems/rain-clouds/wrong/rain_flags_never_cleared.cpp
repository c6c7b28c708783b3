// WA: never clears the flags of the cells that were rained on.
// 비가 내린 칸의 표시를 다음 바람에서도 지우지 않습니다.
#include <cstdio>

int a[52][52];
bool cloud[52][52], rained[52][52];
const int DR[] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, DC[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

int main() {
    int n, m, d, s, total = 0;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &a[r][c]);
    cloud[n][1] = cloud[n][2] = cloud[n - 1][1] = cloud[n - 1][2] = true;
    while (m-- && scanf("%d %d", &d, &s) == 2) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (!cloud[r][c]) continue;
                int y = (r - 1 + DR[d] * s + 50 * n) % n + 1, x = (c - 1 + DC[d] * s + 50 * n) % n + 1;
                a[y][x]++, rained[y][x] = true;
            }
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                for (int k = 2; k <= 8 && rained[r][c]; k += 2) a[r][c] += a[r + DR[k]][c + DC[k]] > 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                cloud[r][c] = a[r][c] >= 2 && !rained[r][c];
                if (cloud[r][c]) a[r][c] -= 2;
            }
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) total += a[r][c];
    printf("%d\n", total);
}
