// WA: melts each cell as it is scanned, so one that reaches 0 affects the cells after it.
// 칸을 살피는 즉시 녹여서, 0이 된 칸이 뒤에 살피는 칸에 영향을 줍니다.
#include <cstdio>
#include <cstring>

int a[66][66], b[66][66];

int flood(int r, int c) {
    if (a[r][c] == 0) return 0;
    a[r][c] = 0;
    return 1 + flood(r - 1, c) + flood(r + 1, c) + flood(r, c - 1) + flood(r, c + 1);
}

int main() {
    int n, q, level, total = 0, largest = 0;
    scanf("%d %d", &n, &q);
    n = 1 << n;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &a[r][c]);
    while (q-- && scanf("%d", &level) == 1) {
        int s = 1 << level;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) b[r - r % s + c % s + 1][c - c % s + s - r % s] = a[r + 1][c + 1];
        memcpy(a, b, sizeof a);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (a[r][c] && !!a[r - 1][c] + !!a[r + 1][c] + !!a[r][c - 1] + !!a[r][c + 1] < 3) a[r][c]--;
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) total += a[r][c];
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int size = flood(r, c);
            if (size > largest) largest = size;
        }
    printf("%d\n%d\n", total, largest);
}
