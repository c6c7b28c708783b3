// WA: stops on reaching the top left cell, before scattering its sand.
// 왼쪽 위 칸에 도착하면 그 칸의 모래를 흩날리지 않고 끝냅니다.
#include <cstdio>

int n, sand[499][499];
long long lost;
const int DR[] = {0, 1, 0, -1}, DC[] = {-1, 0, 1, 0};
const int AHEAD[] = {2, 1, 1, 0, 0, 0, 0, -1, -1}, ASIDE[] = {0, 1, -1, 1, -1, 2, -2, 1, -1};
const int RATE[] = {5, 10, 10, 7, 7, 2, 2, 1, 1};

void add(int r, int c, int amount) {
    if (r < 0 || r >= n || c < 0 || c >= n) lost += amount;
    else sand[r][c] += amount;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &sand[i / n][i % n]);
    int r = n / 2, c = n / 2;
    for (int run = 0;; run++)
        for (int step = 0, d = run % 4; step <= run / 2; step++) {
            r += DR[d], c += DC[d];
            if (r == 0 && c == 0) {
                printf("%lld\n", lost);
                return 0;
            }
            int rest = sand[r][c];
            for (int i = 0; i < 9; i++) {
                int share = sand[r][c] * RATE[i] / 100;
                add(r + AHEAD[i] * DR[d] + ASIDE[i] * DC[d],
                    c + AHEAD[i] * DC[d] + ASIDE[i] * DR[d], share);
                rest -= share;
            }
            add(r + DR[d], c + DC[d], rest);
            sand[r][c] = 0;
        }
}
