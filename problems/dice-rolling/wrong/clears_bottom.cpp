// WA: clears the bottom face after copying it into an empty cell.
// 0인 칸에 바닥면의 수를 옮겨 적은 뒤 바닥면을 0으로 만듭니다.
#include <cstdio>

int board[20][20], die[6];  // top, bottom, north, south, east, west
const int DR[] = {0, 0, 0, -1, 1}, DC[] = {0, 1, -1, 0, 0};
const int FRONT[] = {0, 4, 5, 2, 3}, BACK[] = {0, 5, 4, 3, 2};

int main() {
    int n, m, r, c, k, d;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    while (k-- && scanf("%d", &d) == 1) {
        if (r + DR[d] < 0 || r + DR[d] >= n || c + DC[d] < 0 || c + DC[d] >= m) continue;
        r += DR[d], c += DC[d];
        int top = die[0];
        die[0] = die[BACK[d]], die[BACK[d]] = die[1], die[1] = die[FRONT[d]], die[FRONT[d]] = top;
        if (board[r][c] == 0) board[r][c] = die[1], die[1] = 0;
        else die[1] = board[r][c], board[r][c] = 0;
        printf("%d\n", die[0]);
    }
}
