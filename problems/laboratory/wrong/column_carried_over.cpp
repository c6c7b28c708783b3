// WA: starts every later row at the previous wall's column, which skips placements.
// 다음 행에서도 앞 벽의 열부터 살펴보아, 일부 배치를 건너뜁니다.
#include <cstdio>
#include <cstring>

int n, m, lab[8][8], work[8][8], best;

void infect(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= m || work[r][c] % 2) return;
    work[r][c] = 3;
    infect(r - 1, c), infect(r + 1, c), infect(r, c - 1), infect(r, c + 1);
}

void build(int walls, int row, int column) {
    if (walls == 3) {
        memcpy(work, lab, sizeof lab);
        for (int i = 0; i < n * m; i++)
            if (work[i / m][i % m] == 2) infect(i / m, i % m);
        int safe = 0;
        for (int i = 0; i < n * m; i++) safe += work[i / m][i % m] == 0;
        if (safe > best) best = safe;
        return;
    }
    for (int r = row; r < n; r++)
        for (int c = column; c < m; c++)
            if (lab[r][c] == 0) {
                lab[r][c] = 1;
                build(walls + 1, r, c);
                lab[r][c] = 0;
            }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &lab[i / m][i % m]);
    build(0, 0, 0);
    printf("%d\n", best);
}
