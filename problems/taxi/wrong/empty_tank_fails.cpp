// WA: fails when the fuel reaches exactly 0 at a destination.
// 목적지에서 연료가 정확히 0이 되는 경우를 실패로 처리합니다.
#include <cstdio>

const int FAR = 1000000;
int n, m, fuel, wall[22][22], dist[22][22], goal[22][22];

void bfs(int from) {
    int queue[400], head = 0, tail = 0;
    for (auto &row : dist)
        for (int &d : row) d = FAR;
    dist[from / 22][from % 22] = 0, queue[tail++] = from;
    const int STEP[] = {-22, -1, 1, 22};
    while (head < tail) {
        int at = queue[head++];
        for (int step : STEP) {
            int r = (at + step) / 22, c = (at + step) % 22;
            if (r < 1 || r > n || c < 1 || c > n || wall[r][c] || dist[r][c] < FAR) continue;
            dist[r][c] = dist[at / 22][at % 22] + 1, queue[tail++] = at + step;
        }
    }
}

int main() {
    int r, c, y, x;
    scanf("%d %d %d", &n, &m, &fuel);
    for (r = 1; r <= n; r++)
        for (c = 1; c <= n; c++) scanf("%d", &wall[r][c]);
    scanf("%d %d", &r, &c);
    int taxi = r * 22 + c;
    for (int i = 0; i < m; i++) scanf("%d %d %d %d", &r, &c, &y, &x), goal[r][c] = y * 22 + x;
    while (m--) {
        bfs(taxi);
        int a = FAR + 1;
        for (r = 1; r <= n; r++)
            for (c = 1; c <= n; c++)
                if (goal[r][c] && dist[r][c] < a) a = dist[r][c], y = r, x = c;
        bfs(y * 22 + x);
        taxi = goal[y][x], goal[y][x] = 0;
        int b = dist[taxi / 22][taxi % 22];
        if (fuel - a - b <= 0) {
            fuel = -1;
            break;
        }
        fuel += b - a;
    }
    printf("%d\n", fuel);
}
