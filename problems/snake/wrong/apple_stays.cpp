// WA: leaves an eaten apple on the board, so the snake grows on every visit.
// 먹은 사과를 판에서 지우지 않아, 그 칸을 지날 때마다 뱀이 길어집니다.
#include <cstdio>
#include <queue>

bool apple[102][102], body[102][102];
char turn[10200];
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int main() {
    int n, count, a, b;
    scanf("%d %d", &n, &count);
    while (count--) scanf("%d %d", &a, &b), apple[a][b] = true;
    scanf("%d", &count);
    while (count--) scanf("%d", &a), scanf(" %c", &turn[a]);
    std::queue<std::pair<int, int>> snake;
    int r = 1, c = 1, d = 0, time = 0;
    for (;;) {
        snake.push({r, c});
        body[r][c] = true;
        if (time && !apple[r][c]) {
            body[snake.front().first][snake.front().second] = false;
            snake.pop();
        }
        if (turn[time]) d = (d + (turn[time] == 'D' ? 1 : 3)) % 4;
        time++, r += DR[d], c += DC[d];
        if (r < 1 || r > n || c < 1 || c > n || body[r][c]) break;
    }
    printf("%d\n", time);
}
