// WA: tells districts 1 to 4 by rows and columns alone, which overlap beside a long rectangle.
// 1~4번 선거구를 행과 열의 범위로만 가리는데, 길쭉한 직사각형 옆에서는 범위가 겹칩니다.
#include <algorithm>
#include <cstdio>

int n, a[21][21];

int difference(int x, int y, int d1, int d2) {
    int sum[5] = {};
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int down = r + c - (x + y), across = r - c - (x - y);
            if (down >= 0 && down <= 2 * d2 && across >= 0 && across <= 2 * d1) sum[4] += a[r][c];
            else if (r < x + d1 && c <= y) sum[0] += a[r][c];
            else if (r <= x + d2 && c > y) sum[1] += a[r][c];
            else if (r >= x + d1 && c < y - d1 + d2) sum[2] += a[r][c];
            else sum[3] += a[r][c];
        }
    return *std::max_element(sum, sum + 5) - *std::min_element(sum, sum + 5);
}

int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &a[r][c]);
    int best = 1 << 30;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            for (int d1 = 1; y - d1 >= 1; d1++)
                for (int d2 = 1; y + d2 <= n && x + d1 + d2 <= n; d2++)
                    best = std::min(best, difference(x, y, d1, d2));
    printf("%d\n", best);
}
