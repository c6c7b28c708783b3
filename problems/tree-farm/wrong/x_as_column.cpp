// WA: plants a tree at row y, column x.
// 나무를 y행 x열에 심습니다.
#include <cstdio>
#include <vector>

int a[12][12], food[12][12];
std::vector<int> trees[12][12];  // oldest first

int main() {
    int n, m, k, total = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &a[r][c]), food[r][c] = 5;
    while (m--) {
        int x, y, z;
        scanf("%d %d %d", &x, &y, &z);
        trees[y][x].push_back(z);
    }
    while (k--) {
        int born[12][12] = {};
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                std::vector<int> &here = trees[r][c];
                int i = here.size();
                while (i > 0 && here[i - 1] <= food[r][c]) food[r][c] -= here[--i]++;
                for (int j = 0; j < i; j++) food[r][c] += here[j] / 2;
                here.erase(here.begin(), here.begin() + i);
                for (int age : here)
                    for (int d = 0; d < 9; d++)
                        if (age % 5 == 0 && d != 4) born[r + d / 3 - 1][c + d % 3 - 1]++;
                food[r][c] += a[r][c];
            }
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) trees[r][c].insert(trees[r][c].end(), born[r][c], 1);
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) total += trees[r][c].size();
    printf("%d\n", total);
}
