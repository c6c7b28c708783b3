// WA: keeps the old best count of empty neighbours after finding more favourites.
// 좋아하는 학생이 더 많은 자리를 찾고도 빈자리 수의 최댓값을 예전 그대로 둡니다.
#include <cstdio>

int room[22][22];
bool likes[401][401];
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1}, POINTS[] = {0, 1, 10, 100, 1000};

int main() {
    int n, me, other, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &me);
        for (int j = 0; j < 4; j++) scanf("%d", &other), likes[me][other] = true;
        int bestLiked = -1, bestEmpty = -1, row = 0, col = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (room[r][c]) continue;
                int liked = 0, empty = 0;
                for (int d = 0; d < 4; d++) {
                    int y = r + DR[d], x = c + DC[d];
                    if (y < 1 || y > n || x < 1 || x > n) continue;
                    liked += likes[me][room[y][x]], empty += !room[y][x];
                }
                if (liked > bestLiked) bestLiked = liked, row = r, col = c;
                else if (liked == bestLiked && empty > bestEmpty) bestEmpty = empty, row = r, col = c;
            }
        room[row][col] = me;
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int liked = 0;
            for (int d = 0; d < 4; d++) liked += likes[room[r][c]][room[r + DR[d]][c + DC[d]]];
            total += POINTS[liked];
        }
    printf("%d\n", total);
}
