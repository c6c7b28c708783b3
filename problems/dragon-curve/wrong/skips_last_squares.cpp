// WA: stops counting at coordinate 99, so it misses the squares that touch 100.
// 좌표 99까지만 세어, 100에 닿는 정사각형을 놓칩니다.
#include <cstdio>

bool mark[101][101];
const int DX[] = {1, 0, -1, 0}, DY[] = {0, -1, 0, 1};

int main() {
    int n, steps[1024], answer = 0;
    scanf("%d", &n);
    while (n--) {
        int x, y, g, length = 1;
        scanf("%d %d %d %d", &x, &y, &steps[0], &g);
        while (g--)
            for (int i = length - 1; i >= 0; i--) steps[length++] = (steps[i] + 1) % 4;
        mark[y][x] = true;
        for (int i = 0; i < length; i++) {
            x += DX[steps[i]];
            y += DY[steps[i]];
            mark[y][x] = true;
        }
    }
    for (int y = 1; y < 100; y++)
        for (int x = 1; x < 100; x++)
            answer += mark[y][x] && mark[y - 1][x] && mark[y][x - 1] && mark[y - 1][x - 1];
    printf("%d\n", answer);
}
