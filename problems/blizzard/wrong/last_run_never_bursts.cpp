// WA: checks a run only on meeting a different bead, so the last run never bursts.
// 다른 구슬을 만났을 때만 묶음을 확인해, 마지막 묶음이 터지지 않습니다.
#include <cstdio>
#include <vector>
using namespace std;

int board[49][49], number[49][49];
const int DR[] = {0, -1, 1, 0, 0}, DC[] = {0, 0, 0, -1, 1}, SPIRAL[] = {3, 2, 4, 1};

vector<int> closed(const vector<int>& beads) {
    vector<int> kept;
    for (int bead : beads)
        if (bead) kept.push_back(bead);
    return kept;
}

int main() {
    int n, m, d, s, score = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    vector<int> beads;
    for (int leg = 0, r = n / 2, c = n / 2; r || c; leg++)
        for (int k = 0; k <= leg / 2 && (r || c); k++) {
            r += DR[SPIRAL[leg % 4]], c += DC[SPIRAL[leg % 4]];
            number[r][c] = beads.size();
            beads.push_back(board[r][c]);
        }
    while (m-- && scanf("%d %d", &d, &s) == 2) {
        beads.resize(n * n - 1);
        for (int k = 1; k <= s; k++) beads[number[n / 2 + DR[d] * k][n / 2 + DC[d] * k]] = 0;
        for (int before = -1; before != score;) {
            before = score, beads = closed(beads);
            int size = beads.size();
            for (int start = 0, i = 1; i < size; i++) {
                if (beads[i] == beads[start]) continue;
                if (i - start >= 4)
                    for (int j = start; j < i; j++) score += beads[j], beads[j] = 0;
                start = i;
            }
        }
        vector<int> next;
        for (int bead : beads)
            if (!next.empty() && next.back() == bead) next[next.size() - 2]++;
            else next.push_back(1), next.push_back(bead);
        beads = next;
    }
    printf("%d\n", score);
}
