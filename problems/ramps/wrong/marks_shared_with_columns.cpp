// WA: keeps the ramps of the rows in place while it checks the columns.
// 행에 놓은 경사로를 그대로 둔 채 열을 검사합니다.
#include <cstdio>
#include <cstdlib>

int n, length, height[100][100];
bool used[100][100];

bool passable(int line, bool column) {
    auto h = [&](int i) { return column ? height[i][line] : height[line][i]; };
    for (int i = 0; i + 1 < n; i++) {
        if (h(i) == h(i + 1)) continue;
        if (abs(h(i) - h(i + 1)) > 1) return false;
        int low = h(i) < h(i + 1) ? i : i + 1, way = low == i ? -1 : 1;
        for (int k = 0, j = low; k < length; k++, j += way) {
            if (j < 0 || j >= n || h(j) != h(low)) return false;
            bool &mark = column ? used[j][line] : used[line][j];
            if (mark) return false;
            mark = true;
        }
    }
    return true;
}

int main() {
    scanf("%d %d", &n, &length);
    for (int i = 0; i < n * n; i++) scanf("%d", &height[i / n][i % n]);
    int count = 0;
    for (int i = 0; i < 2 * n; i++) count += passable(i % n, i >= n);
    printf("%d\n", count);
}
