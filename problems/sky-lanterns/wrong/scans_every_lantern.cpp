// TLE: looks through all the lanterns for every wind, photograph and drift.
// 바람, 촬영, 흘러가기마다 모든 풍등을 훑습니다.
#include <cstdio>

int zone[100001];
long long height[100001];

int main() {
    int n, m, q, code, x, z, d;
    scanf("%d %d %d", &n, &m, &q);
    for (int i = 1; i <= n; i++) scanf("%d", &zone[i]);
    for (int i = 1; i <= n; i++) scanf("%lld", &height[i]);
    while (q-- && scanf("%d", &code) == 1) {
        int found = 0;
        if (code == 100) {
            scanf("%d %d %d", &x, &z, &d);
            zone[x] = z, height[x] = d;
        } else if (code == 200) {
            scanf("%d %d", &z, &d);
            for (int i = 1; i <= n; i++)
                if (zone[i] == z && (height[i] += d) <= 0) zone[i] = 0, found++;
            printf("%d\n", found);
        } else if (code == 300) {
            scanf("%d", &x);
            printf("%lld\n", zone[x] ? height[x] : -1);
            zone[x] = 0;
        } else if (code == 400) {
            for (int i = 1; i <= n; i++)
                if (zone[i] && height[i] > height[found]) found = i;
            if (found) printf("%d %lld\n", found, height[found]);
            else puts("-1");
            if ((height[found] /= 2) == 0) zone[found] = 0;
        } else {
            scanf("%d", &z);
            for (int i = 1; i <= n; i++)
                if (zone[i] == z && (!found || height[i] <= height[found])) found = i;
            printf("%d\n", found ? found : -1);
            if (found) zone[found] = z % m + 1;
        }
    }
}
