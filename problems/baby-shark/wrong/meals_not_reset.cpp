// WA: keeps counting meals after growing, so the shark then grows with every fish.
// 커진 뒤에도 먹은 수를 이어서 세어, 그 뒤로는 한 마리 먹을 때마다 커집니다.
#include <cstdio>
#include <cstring>

int n, a[20][20], dist[20][20], queue[400];
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    int at = 0, size = 2, meals = 0, seconds = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &a[i / n][i % n]);
        if (a[i / n][i % n] == 9) at = i, a[i / n][i % n] = 0;
    }
    while (true) {
        memset(dist, -1, sizeof dist);
        int tail = 1, best = 1000;
        queue[0] = at, dist[at / n][at % n] = 0;
        for (int head = 0; head < tail; head++)
            for (int d = 0; d < 4; d++) {
                int r = queue[head] / n, c = queue[head] % n, y = r + DR[d], x = c + DC[d];
                if (y < 0 || y >= n || x < 0 || x >= n || dist[y][x] >= 0 || a[y][x] > size) continue;
                dist[y][x] = dist[r][c] + 1;
                queue[tail++] = y * n + x;
            }
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (a[r][c] && a[r][c] < size && dist[r][c] > 0 && dist[r][c] < best)
                    best = dist[r][c], at = r * n + c;
        if (best == 1000) break;
        seconds += best;
        a[at / n][at % n] = 0;
        if (++meals == size) size++;
    }
    printf("%d\n", seconds);
}
