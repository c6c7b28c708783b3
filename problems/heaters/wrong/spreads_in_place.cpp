// WA: spreads the heat pair by pair, using temperatures that have already changed.
// 한 쌍씩 차례로 열을 퍼뜨려, 이미 바뀐 온도로 계산합니다.
#include <cstdio>
#include <cstring>

int R, C, K, W, room[22][22], temp[22][22];
bool wall[22][22][5], seen[22][22];
const int DR[] = {0, 0, 0, -1, 1}, DC[] = {0, 1, -1, 0, 0};

bool passes(int r, int c, int d) {
    int y = r + DR[d], x = c + DC[d];
    return y >= 1 && y <= R && x >= 1 && x <= C && !wall[r][c][d];
}

void blow(int r, int c, int d, int power) {
    if (!power || !passes(r, c, d)) return;
    r += DR[d], c += DC[d];
    if (seen[r][c]) return;
    seen[r][c] = true, temp[r][c] += power;
    blow(r, c, d, power - 1);
    for (int s = 1; s <= 4; s++)
        if ((s <= 2) != (d <= 2) && passes(r, c, s)) blow(r + DR[s], c + DC[s], d, power - 1);
}

#define EACH for (int r = 1; r <= R; r++) for (int c = 1; c <= C; c++)

int main() {
    int x, y, t, turn;
    scanf("%d %d %d", &R, &C, &K);
    EACH scanf("%d", &room[r][c]);
    for (scanf("%d", &W); W-- && scanf("%d %d %d", &x, &y, &t) == 3;)
        if (t) wall[x][y][1] = wall[x][y + 1][2] = true;
        else wall[x][y][3] = wall[x - 1][y][4] = true;
    for (turn = 1; turn <= 100; turn++) {
        EACH if (room[r][c] % 5) memset(seen, 0, sizeof seen), blow(r, c, room[r][c], 5);
        EACH for (int d = 1; d <= 4; d += 3) {
            if (!passes(r, c, d)) continue;
            int flow = (temp[r][c] - temp[r + DR[d]][c + DC[d]]) / 4;
            temp[r][c] -= flow, temp[r + DR[d]][c + DC[d]] += flow;
        }
        bool done = true;
        EACH {
            if ((r == 1 || r == R || c == 1 || c == C) && temp[r][c] > 0) temp[r][c]--;
            if (room[r][c] == 5 && temp[r][c] < K) done = false;
        }
        if (done) break;
    }
    printf("%d\n", turn);
}
