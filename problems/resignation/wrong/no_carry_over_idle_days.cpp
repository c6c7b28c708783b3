// WA: does not carry the best total forward over idle days.
// 쉬는 날에 지금까지의 최댓값을 넘겨주지 않습니다.
#include <cstdio>

int earned[32];

int main() {
    int n, t, p, best = 0;
    scanf("%d", &n);
    for (int day = 0; day < n; day++) {
        scanf("%d %d", &t, &p);
        if (earned[day] + p > earned[day + t]) earned[day + t] = earned[day] + p;
    }
    for (int day = 0; day <= n; day++)
        if (earned[day] > best) best = earned[day];
    printf("%d\n", best);
}
