// WA: reduces each speed modulo n on reading it, which changes the averages.
// 속력을 읽을 때 n으로 나눈 나머지로 바꿔, 속력의 평균이 달라집니다.
#include <cstdio>
#include <map>
#include <vector>

struct Ball { int r, c, m, s, d; };
const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    int n, m, k, total = 0;
    scanf("%d %d %d", &n, &m, &k);
    std::vector<Ball> balls(m);
    for (Ball &b : balls) scanf("%d %d %d %d %d", &b.r, &b.c, &b.m, &b.s, &b.d), b.s %= n;
    while (k--) {
        std::map<int, std::vector<Ball>> cells;
        for (Ball b : balls) {
            b.r = (b.r + DR[b.d] * b.s + n) % n, b.c = (b.c + DC[b.d] * b.s + n) % n;
            cells[b.r * n + b.c].push_back(b);
        }
        balls.clear();
        for (auto &cell : cells) {
            int mass = 0, speed = 0, odd = 0, count = cell.second.size();
            for (Ball b : cell.second) mass += b.m, speed += b.s, odd += b.d % 2;
            Ball b = cell.second[0];
            if (count == 1) balls.push_back(b);
            else if (mass >= 5)
                for (int d = odd % count != 0; d < 8; d += 2)
                    balls.push_back({b.r, b.c, mass / 5, speed / count, d});
        }
    }
    for (Ball b : balls) total += b.m;
    printf("%d\n", total);
}
