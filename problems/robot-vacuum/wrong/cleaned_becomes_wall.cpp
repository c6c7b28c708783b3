// WA: marks a cleaned cell with 1, so the robot cannot back over it.
// 청소한 칸을 벽과 같은 1로 표시해, 그 칸으로 후진하지 못합니다.
#include <cstdio>

int room[50][50];
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    int n, m, r, c, d, cleaned = 0;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
    while (true) {
        if (room[r][c] == 0) room[r][c] = 1, cleaned++;
        bool found = false;
        for (int k = 0; k < 4 && !found; k++) {
            d = (d + 3) % 4;
            found = room[r + DR[d]][c + DC[d]] == 0;
        }
        if (found) r += DR[d], c += DC[d];
        else if (room[r - DR[d]][c - DC[d]] == 1) break;
        else r -= DR[d], c -= DC[d];
    }
    printf("%d\n", cleaned);
}
