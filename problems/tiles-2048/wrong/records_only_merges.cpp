// WA: updates the best tile only when two tiles merge.
// 타일이 합쳐질 때만 최댓값을 갱신합니다.
#include <cstdio>

struct Board { int a[20][20]; };
int n, best;

int &at(Board &b, int d, int line, int i) {
    if (d & 1) i = n - 1 - i;
    return d & 2 ? b.a[i][line] : b.a[line][i];
}

void search(Board from, int depth) {
    if (depth == 5) return;
    for (int d = 0; d < 4; d++) {
        Board to = {};
        for (int line = 0; line < n; line++) {
            int size = 0, open = 0;
            for (int i = 0; i < n; i++) {
                int tile = at(from, d, line, i);
                if (!tile) continue;
                if (tile == open) {
                    at(to, d, line, size - 1) = 2 * tile;
                    if (2 * tile > best) best = 2 * tile;
                    open = 0;
                } else at(to, d, line, size++) = open = tile;
            }
        }
        search(to, depth + 1);
    }
}

int main() {
    Board start = {};
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &start.a[i / n][i % n]);
    search(start, 0);
    printf("%d\n", best);
}
