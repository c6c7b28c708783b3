// WA: compares its own tooth 2 with the neighbour's tooth 6 on the left side too.
// 왼쪽 이웃을 볼 때도 자신의 2번 톱니와 이웃의 6번 톱니를 비교합니다.
#include <algorithm>
#include <cstdio>

char gear[4][9];

int main() {
    int k, g, d, score = 0;
    for (auto &teeth : gear) scanf("%8s", teeth);
    scanf("%d", &k);
    while (k-- && scanf("%d %d", &g, &d) == 2) {
        int way[4] = {};
        way[--g] = d;
        for (int step : {-1, 1})
            for (int i = g, j = g + step; j >= 0 && j < 4; i = j, j += step)
                if (gear[i][2] != gear[j][6]) way[j] = -way[i];
        for (int i = 0; i < 4; i++)
            if (way[i]) std::rotate(gear[i], gear[i] + (way[i] == 1 ? 7 : 1), gear[i] + 8);
    }
    for (int i = 0; i < 4; i++) score += (gear[i][0] - '0') << i;
    printf("%d\n", score);
}
