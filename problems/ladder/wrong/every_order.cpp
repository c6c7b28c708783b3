// TLE: tries the same set of rungs in every order.
// 같은 가로선 조합을 순서만 바꾸어 모두 시도합니다.
#include <cstdio>

int n, m, h, best = 4;
int shift[31][12];

void search(int count) {
    int astray = 0;
    for (int start = 1; start <= n; start++) {
        int line = start;
        for (int a = 1; a <= h; a++) line += shift[a][line];
        astray += line != start;
    }
    if (astray == 0 && count < best) best = count;
    if (count + 1 >= best) return;
    for (int a = 1; a <= h; a++)
        for (int b = 1; b < n; b++) {
            if (shift[a][b] || shift[a][b + 1]) continue;
            shift[a][b] = 1, shift[a][b + 1] = -1;
            search(count + 1);
            shift[a][b] = shift[a][b + 1] = 0;
        }
}

int main() {
    scanf("%d %d %d", &n, &m, &h);
    for (int a, b; m--; shift[a][b] = 1, shift[a][b + 1] = -1) scanf("%d %d", &a, &b);
    search(0);
    printf("%d\n", best > 3 ? -1 : best);
}
