// WA: clears its padded array only once, so a small map sees the remains of a larger one.
// 테두리를 덧댄 배열을 한 번만 초기화해서, 앞선 큰 지도의 값이 작은 지도 둘레에 남습니다.
#include <cstdio>

int land[12][12];  // one bit for each kind; 0 outside the map

int main() {
    int t, n, kind;
    scanf("%d", &t);
    for (int tc = 1; tc <= t; tc++) {
        scanf("%d", &n);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) scanf("%d", &kind), land[r][c] = 1 << kind;
        int count = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                int seen = 0;
                for (int i = r - 1; i <= r + 1; i++)
                    for (int j = c - 1; j <= c + 1; j++) seen |= land[i][j];
                count += seen == 14;
            }
        printf("#%d %d\n", tc, count);
    }
}
