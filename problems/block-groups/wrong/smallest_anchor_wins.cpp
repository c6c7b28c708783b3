// WA: keeps the group with the smallest anchor among those that tie.
// 우열이 같은 그룹 중에서 기준 블록의 위치가 가장 작은 그룹을 고릅니다.
#include <cstdio>
#include <cstring>

const int GONE = -2;
int n, m, a[20][20], turned[20][20], blocks, wild;
bool seen[20][20], used[20][20];

void visit(int r, int c, int colour, bool erase) {
    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) return;
    if (a[r][c] != 0 && a[r][c] != colour) return;
    seen[r][c] = used[r][c] = true;
    blocks++, wild += a[r][c] == 0;
    if (erase) a[r][c] = GONE;
    visit(r - 1, c, colour, erase), visit(r + 1, c, colour, erase);
    visit(r, c - 1, colour, erase), visit(r, c + 1, colour, erase);
}

void search(int r, int c, bool erase) {
    memset(seen, 0, sizeof seen);
    blocks = wild = 0;
    visit(r, c, a[r][c], erase);
}

void gravity() {
    for (int c = 0; c < n; c++)
        for (int r = n - 2; r >= 0; r--)
            for (int y = r; y + 1 < n && a[y][c] >= 0 && a[y + 1][c] == GONE; y++)
                a[y + 1][c] = a[y][c], a[y][c] = GONE;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * n; i++) scanf("%d", &a[i / n][i % n]);
    int score = 0;
    while (true) {
        int most = 0, mostWild = 0, row = 0, col = 0;
        memset(used, 0, sizeof used);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (a[r][c] <= 0 || used[r][c]) continue;
                search(r, c, false);
                if (blocks > most || (blocks == most && wild > mostWild))
                    most = blocks, mostWild = wild, row = r, col = c;
            }
        if (most < 2) break;
        score += most * most;
        search(row, col, true);
        gravity();
        for (int i = 0; i < n * n; i++) turned[n - 1 - i % n][i / n] = a[i / n][i % n];
        memcpy(a, turned, sizeof a);
        gravity();
    }
    printf("%d\n", score);
}
