// WA: takes the mean by integer division, so a number just below it is not raised.
// 평균을 정수 나눗셈으로 구해, 평균보다 조금 작은 수를 늘리지 않습니다.
#include <algorithm>
#include <cstdio>

int n, m, t, a[52][50];

int main() {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    while (t--) {
        int x, d, k, sum = 0, count = 0;
        scanf("%d %d %d", &x, &d, &k);
        for (int i = x; i <= n; i += x) std::rotate(a[i], a[i] + (d ? k : m - k), a[i] + m);
        bool gone[52][50] = {}, any = false;
        for (int i = 1; i <= n; i++)
            for (int j = 0; j < m; j++) {
                int v = a[i][j];
                if (!v) continue;
                sum += v, count++;
                if (v == a[i - 1][j] || v == a[i + 1][j] || v == a[i][(j + 1) % m] ||
                    v == a[i][(j + m - 1) % m])
                    gone[i][j] = any = true;
            }
        for (int i = 1; i <= n; i++)
            for (int j = 0; j < m; j++) {
                if (gone[i][j]) a[i][j] = 0;
                else if (!any && a[i][j]) a[i][j] += (a[i][j] < sum / count) - (a[i][j] > sum / count);
            }
    }
    int total = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) total += a[i][j];
    printf("%d\n", total);
}
