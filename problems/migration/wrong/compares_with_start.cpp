// WA: compares a neighbour with the cell where the search began, not with the cell beside it.
// 이웃을 바로 옆 칸이 아니라 탐색을 시작한 칸과 비교합니다.
#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, low, high, a[50][50], qr[2500], qc[2500];
bool seen[50][50];
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

bool unite(int r, int c) {
    int size = 1, sum = 0;
    qr[0] = r, qc[0] = c, seen[r][c] = true;
    for (int i = 0; i < size; i++) {
        sum += a[qr[i]][qc[i]];
        for (int d = 0; d < 4; d++) {
            int y = qr[i] + DR[d], x = qc[i] + DC[d];
            if (y < 0 || y >= n || x < 0 || x >= n || seen[y][x]) continue;
            int gap = abs(a[y][x] - a[r][c]);
            if (gap >= low && gap <= high) seen[y][x] = true, qr[size] = y, qc[size++] = x;
        }
    }
    for (int i = 0; i < size; i++) a[qr[i]][qc[i]] = sum / size;
    return size > 1;
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &a[r][c]);
    int days = 0;
    for (;; days++) {
        bool moved = false;
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seen[r][c] && unite(r, c)) moved = true;
        if (!moved) break;
    }
    printf("%d\n", days);
}
