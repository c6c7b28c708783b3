// WA: simulates only 999 seconds, so it misses an answer of exactly 1000.
// 999초까지만 진행해, 답이 정확히 1000인 경우를 놓칩니다.
#include <cstdio>

int n, m, k, owner[20][20], life[20][20], row[401], col[401], face[401], order[401][5][4];
bool out[401];
const int DR[] = {0, -1, 1, 0, 0}, DC[] = {0, 0, 0, -1, 1};

bool step(int s, bool own) {
    for (int d : order[s][face[s]]) {
        int r = row[s] + DR[d], c = col[s] + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        if (own ? owner[r][c] != s : life[r][c] > 0) continue;
        row[s] = r, col[s] = c, face[s] = d;
        return true;
    }
    return false;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &owner[r][c]);
            if (int s = owner[r][c]) row[s] = r, col[s] = c, life[r][c] = k;
        }
    for (int s = 1; s <= m; s++) scanf("%d", &face[s]);
    for (int s = 1; s <= m; s++)
        for (int i = 0; i < 16; i++) scanf("%d", &order[s][i / 4 + 1][i % 4]);
    for (int time = 1, left = m; time < 1000; time++) {
        for (int s = 1; s <= m; s++)
            if (!out[s] && !step(s, false)) step(s, true);
        for (int i = 0; i < n * n; i++)
            if (life[i / n][i % n]) life[i / n][i % n]--;
        for (int s = 1; s <= m; s++) {
            if (out[s]) continue;
            if (life[row[s]][col[s]] == k) out[s] = true, left--;
            else life[row[s]][col[s]] = k, owner[row[s]][col[s]] = s;
        }
        if (left == 1) {
            printf("%d\n", time);
            return 0;
        }
    }
    puts("-1");
}
