// WA: walks the robots from position 1 upward, so one is blocked by another about to leave.
// 1번 위치 쪽 로봇부터 움직여, 곧 비켜 줄 앞의 로봇에 가로막힙니다.
#include <algorithm>
#include <cstdio>

int n, k, a[200];
bool robot[100];

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < 2 * n; i++) scanf("%d", &a[i]);
    int rounds = 0;
    while (std::count(a, a + 2 * n, 0) < k) {
        rounds++;
        std::rotate(a, a + 2 * n - 1, a + 2 * n);
        std::rotate(robot, robot + n - 1, robot + n);
        robot[n - 1] = false;
        for (int i = 0; i < n - 1; i++)
            if (robot[i] && !robot[i + 1] && a[i + 1] > 0) {
                robot[i++] = false;
                robot[i] = true, a[i]--;
            }
        robot[n - 1] = false;
        if (a[0] > 0) robot[0] = true, a[0]--;
    }
    printf("%d\n", rounds);
}
