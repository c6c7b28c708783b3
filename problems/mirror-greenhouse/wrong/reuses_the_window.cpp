// WA: may choose the same window two turns running.
// 두 턴 연속으로 같은 창을 고르기도 합니다.
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n, h, t, a[17][17], old[17][17];
struct Beam { int lit, bounces, r, c; bool touched[17][17]; };

bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; }

Beam shine(int window) {
    int side = window / n, i = window % n, d = (side + 2) % 4, top = 0;
    int rows[] = {1, i + 1, n, n - i}, columns[] = {i + 1, n, n - i, 1};
    Beam b = {};
    for (int r = rows[side], c = columns[side]; inside(r, c); r += DR[d], c += DC[d]) {
        if (a[r][c] < 0) {
            d ^= a[r][c] == -1 ? 1 : 3;
            b.bounces++, b.touched[r][c] = true;
        } else if (a[r][c] > top) {
            top = a[r][c];
            b.lit++, b.r = r, b.c = c, b.touched[r][c] = true;
        }
    }
    return b;
}

void revolve(int lo) {
    int hi = n + 1 - lo;
    memcpy(old, a, sizeof a);
    for (int i = lo; i < hi; i++) {
        a[lo][i + 1] = old[lo][i], a[i + 1][hi] = old[i][hi];
        a[hi][i] = old[hi][i + 1], a[i][lo] = old[i + 1][lo];
    }
}

int main() {
    scanf("%d %d %d", &n, &h, &t);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &a[r][c]);
    int total = 0;
    while (t--) {
        Beam best = {};
        int chosen = -1;
        for (int w = 0; w < 4 * n; w++) {
            Beam b = shine(w);
            if (chosen < 0 || b.lit > best.lit || (b.lit == best.lit && b.bounces < best.bounces))
                best = b, chosen = w;
        }
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (!best.touched[r][c]) continue;
                if (a[r][c] < 0) a[r][c] = -3 - a[r][c];
                else if (++a[r][c] == h) {
                    for (int d = 0; d < 4; d++)
                        if (inside(r + DR[d], c + DC[d]) && !a[r + DR[d]][c + DC[d]])
                            a[r + DR[d]][c + DC[d]] = 1;
                    a[r][c] = 0, total++;
                }
            }
        memcpy(old, a, sizeof a);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                int taller = 0;
                for (int d = 0; d < 4; d++) taller += old[r + DR[d]][c + DC[d]] > old[r][c];
                if (a[r][c] > 0 && !best.touched[r][c] && taller >= 2) a[r][c]--;
            }
        for (int i = 0; i < best.lit; i++)
            revolve(min({best.r, best.c, n + 1 - best.r, n + 1 - best.c}));
    }
    printf("%d\n", total);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) printf("%d%c", a[r][c], c == n ? '\n' : ' ');
}
