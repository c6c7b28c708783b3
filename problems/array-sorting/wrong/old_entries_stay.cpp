// WA: writes the new line over the old one, without clearing the rest when it is shorter.
// 새 줄을 예전 줄 위에 덮어쓰면서, 줄이 짧아졌을 때 남는 부분을 지우지 않습니다.
#include <algorithm>
#include <cstdio>

int a[100][100], rows = 3, columns = 3;

int &at(bool byRows, int line, int i) { return byRows ? a[line][i] : a[i][line]; }

void operate() {
    bool byRows = rows >= columns;
    int lines = byRows ? rows : columns, longest = 0;
    int &length = byRows ? columns : rows;
    for (int line = 0; line < lines; line++) {
        int count[101] = {}, keys[100], n = 0;
        for (int i = 0; i < length; i++) count[at(byRows, line, i)]++;
        for (int v = 1; v <= 100; v++)
            if (count[v]) keys[n++] = count[v] * 1000 + v;
        std::sort(keys, keys + n);
        n = std::min(n, 50);
        for (int i = 0; i < n; i++) {
            at(byRows, line, 2 * i) = keys[i] % 1000;
            at(byRows, line, 2 * i + 1) = keys[i] / 1000;
        }
        longest = std::max(longest, 2 * n);
    }
    length = longest;
}

int main() {
    int r, c, k, t = 0;
    scanf("%d %d %d", &r, &c, &k);
    for (int i = 0; i < 9; i++) scanf("%d", &a[i / 3][i % 3]);
    for (; t <= 100 && a[r - 1][c - 1] != k; t++) operate();
    printf("%d\n", t <= 100 ? t : -1);
}
