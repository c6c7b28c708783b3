// WA: loses a fish that has nowhere to swim.
// 갈 칸이 없는 물고기를 잃어버립니다.
#include <cstdio>
#include <cstring>

long long fish[6][6][8], moved[6][6][8], total[6][6];
int freeFrom[6][6];
const int DR[] = {0, -1, -1, -1, 0, 1, 1, 1}, DC[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int STEP[] = {2, 0, 6, 4};

bool inside(int r, int c) { return r >= 1 && r <= 4 && c >= 1 && c <= 4; }

#define EACH for (int r = 1; r <= 4; r++) for (int c = 1; c <= 4; c++) for (int d = 0; d < 8; d++)

int main() {
    int m, s, x, y, e, hr, hc;
    scanf("%d %d", &m, &s);
    while (m-- && scanf("%d %d %d", &x, &y, &e) == 3) fish[x][y][e - 1]++;
    scanf("%d %d", &hr, &hc);
    for (int now = 0; now < s; now++) {
        memset(moved, 0, sizeof moved), memset(total, 0, sizeof total);
        EACH for (int turn = 0; turn < 8; turn++) {
            e = (d + 8 - turn) % 8, y = r + DR[e], x = c + DC[e];
            if (!inside(y, x) || freeFrom[y][x] > now || (y == hr && x == hc)) continue;
            moved[y][x][e] += fish[r][c][d], total[y][x] += fish[r][c][d];
            break;
        }
        long long most = -1;
        int best = 0;
        for (int code = 0; code < 64; code++) {
            bool seen[6][6] = {};
            long long caught = 0;
            y = hr, x = hc;
            for (int shift = 4; shift >= 0 && inside(y, x); shift -= 2) {
                y += DR[STEP[code >> shift & 3]], x += DC[STEP[code >> shift & 3]];
                if (!seen[y][x]) caught += total[y][x], seen[y][x] = true;
            }
            if (inside(y, x) && caught > most) most = caught, best = code;
        }
        for (int shift = 4; shift >= 0; shift -= 2) {
            hr += DR[STEP[best >> shift & 3]], hc += DC[STEP[best >> shift & 3]];
            if (total[hr][hc]) freeFrom[hr][hc] = now + 3;
            memset(moved[hr][hc], 0, sizeof moved[hr][hc]);
        }
        EACH fish[r][c][d] += moved[r][c][d];
    }
    long long count = 0;
    EACH count += fish[r][c][d];
    printf("%lld\n", count);
}
