// TLE: tries the shops in every order, instead of each subset once.
// 조합마다 한 번만 살피지 않고, 치킨집을 고르는 모든 순서를 살핍니다.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int n, m, homes, shops, hr[100], hc[100], sr[13], sc[13], pick[13], best = 1 << 30;
bool used[13];

void search(int depth) {
    if (depth == m) {
        int total = 0;
        for (int h = 0; h < homes; h++) {
            int nearest = 1000;
            for (int i = 0; i < m; i++)
                nearest = std::min(nearest, abs(hr[h] - sr[pick[i]]) + abs(hc[h] - sc[pick[i]]));
            total += nearest;
        }
        best = std::min(best, total);
        return;
    }
    for (int s = 0; s < shops; s++) {
        if (used[s]) continue;
        used[s] = true;
        pick[depth] = s;
        search(depth + 1);
        used[s] = false;
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int cell;
            scanf("%d", &cell);
            if (cell == 1) hr[homes] = r, hc[homes++] = c;
            if (cell == 2) sr[shops] = r, sc[shops++] = c;
        }
    search(0);
    printf("%d\n", best);
}
