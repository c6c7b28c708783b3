// WA: gives up after turn 999, so a game that ends in turn 1000 gets -1.
// 999턴까지만 진행해, 1000턴에 끝나는 게임에서 -1을 출력합니다.
#include <algorithm>
#include <cstdio>
#include <vector>

int n, k, colour[14][14], R[10], C[10], D[10];
std::vector<int> pile[14][14];
const int DR[] = {0, 0, -1, 1}, DC[] = {1, -1, 0, 0};

bool blocked(int r, int c) { return r < 1 || r > n || c < 1 || c > n || colour[r][c] == 2; }

int main() {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &colour[r][c]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &R[i], &C[i], &D[i]);
        D[i]--;
        pile[R[i]][C[i]].push_back(i);
    }
    for (int turn = 1; turn < 1000; turn++)
        for (int i = 0; i < k; i++) {
            if (blocked(R[i] + DR[D[i]], C[i] + DC[D[i]])) D[i] ^= 1;
            int r = R[i] + DR[D[i]], c = C[i] + DC[D[i]];
            if (blocked(r, c)) continue;
            std::vector<int> &from = pile[R[i]][C[i]];
            auto first = std::find(from.begin(), from.end(), i);
            if (colour[r][c] == 1) std::reverse(first, from.end());
            for (auto p = first; p != from.end(); ++p) pile[r][c].push_back(*p), R[*p] = r, C[*p] = c;
            from.erase(first, from.end());
            if (pile[r][c].size() >= 4) {
                printf("%d\n", turn);
                return 0;
            }
        }
    puts("-1");
}
