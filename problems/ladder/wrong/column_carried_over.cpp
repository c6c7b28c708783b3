// WA: starts every later level at the previous rung's column, which skips candidates.
// 다음 층에서도 앞 가로선의 열부터 살펴보아, 일부 후보를 건너뜁니다.
#include <cstdio>

int n, m, h, best = 4;
bool rung[31][11];

bool works() {
    for (int start = 1; start <= n; start++) {
        int line = start;
        for (int a = 1; a <= h; a++) line += rung[a][line] - rung[a][line - 1];
        if (line != start) return false;
    }
    return true;
}

void search(int count, int level, int column) {
    if (count >= best) return;
    if (works()) best = count;
    if (count + 1 >= best) return;
    for (int a = level; a <= h; a++)
        for (int b = column; b < n; b++) {
            if (rung[a][b - 1] || rung[a][b] || rung[a][b + 1]) continue;
            rung[a][b] = true;
            search(count + 1, a, b);
            rung[a][b] = false;
        }
}

int main() {
    scanf("%d %d %d", &n, &m, &h);
    for (int a, b; m--; rung[a][b] = true) scanf("%d %d", &a, &b);
    search(0, 1, 1);
    printf("%d\n", best > 3 ? -1 : best);
}
