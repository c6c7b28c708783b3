// WA: changes the roles of the feet only after a swing.
// 회전했을 때만 두 발의 역할을 바꿉니다.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n, m, k, p, t, a[17][17], foot[17][17];
struct Robot { int r, c, d, s, score; } robot[11];

bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= m; }

// The leaves that a swing to direction e gathers, or -1 if it is not allowed.
int gather(int id, int e, bool clear) {
    Robot &x = robot[id];
    int nr = x.r + DR[e] * x.s, nc = x.c + DC[e] * x.s, sum = 0;
    if (!inside(nr, nc) || foot[nr][nc]) return -1;
    for (int i = 0; i <= x.s; i++)
        for (int j = 0; j <= x.s; j++) {
            int r = x.r + DR[x.d] * i + DR[e] * j, c = x.c + DC[x.d] * i + DC[e] * j;
            if (a[r][c] < 0) return -1;
            if (foot[r][c] && foot[r][c] != id) continue;
            sum += a[r][c];
            if (clear) a[r][c] = 0;
        }
    return sum;
}

void act(int id) {
    Robot &x = robot[id];
    int cw = gather(id, (x.d + 1) % 4, false), ccw = gather(id, (x.d + 3) % 4, false);
    if (max(cw, ccw) >= 0) {
        int e = (x.d + (cw >= ccw ? 1 : 3)) % 4, heap = gather(id, e, true);
        foot[x.r + DR[x.d] * x.s][x.c + DC[x.d] * x.s] = 0;
        foot[x.r + DR[e] * x.s][x.c + DC[e] * x.s] = id;
        a[x.r + DR[e] * x.s][x.c + DC[e] * x.s] = heap;
        x.r += DR[e] * x.s, x.c += DC[e] * x.s, x.d = e ^ 2;
    }
}

int main() {
    scanf("%d %d %d %d %d", &n, &m, &k, &p, &t);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &a[r][c]);
    for (int i = 1; i <= k; i++) {
        Robot &x = robot[i];
        scanf("%d %d %d %d", &x.r, &x.c, &x.d, &x.s);
        x.d--;
        foot[x.r][x.c] = foot[x.r + DR[x.d] * x.s][x.c + DC[x.d] * x.s] = i;
    }
    for (int w; t-- && scanf("%d", &w) == 1;) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++)
                for (int d = 0; d < 4; d++) a[r][c] += a[r][c] >= 0 && a[r + DR[d]][c + DC[d]] < 0;
        vector<pair<int, int>> order;
        for (int i = 1; i <= k; i++) order.push_back({robot[i].score, i});
        sort(order.begin(), order.end());
        for (auto &o : order) act(o.second);
        for (int i = 1; i <= k; i++) {
            Robot &x = robot[i];
            int &u = a[x.r][x.c], &v = a[x.r + DR[x.d] * x.s][x.c + DC[x.d] * x.s];
            if (u + v >= p) x.score += u + v, u = v = 0;
        }
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                int r = w == 3 ? n + 1 - i : i, c = w == 2 ? m + 1 - j : j;
                int y = r + DR[w - 1], x = c + DC[w - 1];
                if (a[r][c] <= 0 || a[r][c] >= p || foot[r][c]) continue;
                if (!inside(y, x)) a[r][c] = 0;
                else if (!foot[y][x] && a[y][x] >= 0 && a[y][x] < a[r][c])
                    a[y][x] += a[r][c], a[r][c] = 0;
            }
    }
    int left = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) left += max(0, a[r][c]);
    for (int i = 1; i <= k; i++) printf("%d%c", robot[i].score, i == k ? '\n' : ' ');
    printf("%d\n", left);
}
