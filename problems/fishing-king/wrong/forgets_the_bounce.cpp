// WA: does not store a shark's new direction after it bounces.
// 벽에서 돌아선 상어의 새 방향을 저장하지 않습니다.
#include <cstdio>
#include <cstring>

struct Shark { int speed, way, size; } now[101][101], after[101][101];
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, 1, -1};

int main() {
    int rows, columns, m, total = 0;
    scanf("%d %d %d", &rows, &columns, &m);
    for (int r, c, s, d, z; m-- && scanf("%d %d %d %d %d", &r, &c, &s, &d, &z) == 5;)
        now[r][c] = {s % (2 * (d <= 2 ? rows : columns) - 2), d - 1, z};
    for (int king = 1; king <= columns; king++) {
        for (int r = 1; r <= rows; r++)
            if (now[r][king].size) {
                total += now[r][king].size;
                now[r][king].size = 0;
                break;
            }
        memset(after, 0, sizeof after);
        for (int i = 1; i <= rows; i++)
            for (int j = 1; j <= columns; j++) {
                Shark shark = now[i][j];
                if (!shark.size) continue;
                int r = i, c = j, d = shark.way;
                for (int step = 0; step < shark.speed; step++) {
                    int y = r + DR[d], x = c + DC[d];
                    if (y < 1 || y > rows || x < 1 || x > columns) d ^= 1;
                    r += DR[d], c += DC[d];
                }
                if (after[r][c].size < shark.size) after[r][c] = shark;
            }
        memcpy(now, after, sizeof now);
    }
    printf("%d\n", total);
}
