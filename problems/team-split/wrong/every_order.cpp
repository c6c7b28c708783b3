// TLE: picks the members of a team in every order.
// 같은 팀을 순서만 바꿔 거듭 고릅니다.
#include <cstdio>
#include <cstdlib>

int n, s[20][20], best = 1000000;
bool picked[20];

void pick(int count) {
    if (count == n / 2) {
        int gap = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (picked[i] == picked[j]) gap += picked[i] ? s[i][j] : -s[i][j];
        if (abs(gap) < best) best = abs(gap);
        return;
    }
    for (int i = 0; i < n; i++) {
        if (picked[i]) continue;
        picked[i] = true;
        pick(count + 1);
        picked[i] = false;
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &s[i / n][i % n]);
    pick(0);
    printf("%d\n", best);
}
