// WA: the shark cannot see past an empty cell.
// 상어가 빈칸 너머의 물고기를 보지 못합니다.
#include <algorithm>
#include <cstdio>

struct Sea { int fish[4][4], way[17]; };
const int DR[] = {0, -1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int hunt(Sea s, int sr, int sc) {
    int eaten = s.fish[sr][sc], best = 0;
    s.fish[sr][sc] = 0;
    for (int f = 1; f <= 16; f++)
        for (int at = 0; at < 16; at++) {
            int r = at / 4, c = at % 4, &d = s.way[f];
            if (s.fish[r][c] != f) continue;
            while (!inside(r + DR[d], c + DC[d]) || (r + DR[d] == sr && c + DC[d] == sc)) d = d % 8 + 1;
            std::swap(s.fish[r][c], s.fish[r + DR[d]][c + DC[d]]);
            break;
        }
    int d = s.way[eaten];
    for (int r = sr + DR[d], c = sc + DC[d]; inside(r, c) && s.fish[r][c]; r += DR[d], c += DC[d])
        best = std::max(best, hunt(s, r, c));
    return eaten + best;
}

int main() {
    Sea s = {};
    for (int at = 0; at < 16; at++) {
        int f, d;
        scanf("%d %d", &f, &d);
        s.fish[at / 4][at % 4] = f, s.way[f] = d;
    }
    printf("%d\n", hunt(s, 0, 0));
}
