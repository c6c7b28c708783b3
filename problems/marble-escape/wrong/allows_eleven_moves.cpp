// WA: still tilts once more after ten moves, so it can answer 11.
// 10번 기울인 뒤에도 한 번 더 기울여서, 11을 답하기도 합니다.
#include <cstdio>
#include <cstdlib>

char cell[100];
int n, m, best = 99;

int roll(int at, int step) {
    while (cell[at] != 'O' && cell[at + step] != '#') at += step;
    return at;
}

void search(int red, int blue, int moves, int last) {
    if (moves > 10) return;
    const int steps[] = {-m, m, -1, 1};
    for (int step : steps) {
        if (step == last) continue;
        int r = roll(red, step), b = roll(blue, step);
        if (cell[b] == 'O') continue;
        if (cell[r] == 'O') {
            if (moves + 1 < best) best = moves + 1;
            return;
        }
        if (r == b) (abs(r - red) > abs(b - blue) ? r : b) -= step;
        search(r, b, moves + 1, step);
    }
}

int main() {
    int red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) {
        scanf(" %c", &cell[i]);
        if (cell[i] == 'R') red = i;
        if (cell[i] == 'B') blue = i;
    }
    search(red, blue, 0, 0);
    printf("%d\n", best == 99 ? -1 : best);
}
