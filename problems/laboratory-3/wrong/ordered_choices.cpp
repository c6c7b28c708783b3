// TLE: chooses the sources in every order, instead of each subset once.
// 바이러스의 조합을 한 번씩만 보지 않고, 고르는 순서까지 모두 따집니다.
#include <cstdio>
#include <cstring>

int n, m, sources, empty, best = -1, a[50][50], source[10], pick[10], dist[2500], queue[2500];
bool used[10];
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

void spread() {
    memset(dist, -1, sizeof dist);
    int tail = 0, left = empty, last = 0;
    for (int i = 0; i < m; i++) dist[queue[tail++] = pick[i]] = 0;
    for (int head = 0; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int r = queue[head] / 50 + DR[d], c = queue[head] % 50 + DC[d], to = r * 50 + c;
            if (r < 0 || r >= n || c < 0 || c >= n || a[r][c] == 1 || dist[to] >= 0) continue;
            dist[to] = dist[queue[head]] + 1;
            queue[tail++] = to;
            if (a[r][c] == 0) left--, last = dist[to];
        }
    if (left == 0 && (best < 0 || last < best)) best = last;
}

void choose(int depth) {
    if (depth == m) return spread();
    for (int i = 0; i < sources; i++) {
        if (used[i]) continue;
        used[i] = true;
        pick[depth] = source[i];
        choose(depth + 1);
        used[i] = false;
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &a[r][c]);
            if (a[r][c] == 2) source[sources++] = r * 50 + c;
            empty += a[r][c] == 0;
        }
    choose(0);
    printf("%d\n", best);
}
