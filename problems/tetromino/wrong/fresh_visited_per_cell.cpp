// TLE: builds a new n by m visited table for every starting cell.
// 시작 칸마다 n×m 방문 배열을 새로 만듭니다.
#include <cstdio>
#include <vector>
using namespace std;

int n, m, board[500][500], best;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

void search(vector<vector<int>> &visited, int r, int c, int count, int sum) {
    if (count == 4) {
        if (sum > best) best = sum;
        return;
    }
    for (int d = 0; d < 4; d++) {
        int y = r + DR[d], x = c + DC[d];
        if (y < 0 || y >= n || x < 0 || x >= m || visited[y][x]) continue;
        visited[y][x] = 1;
        search(visited, y, x, count + 1, sum + board[y][x]);
        if (count == 2) search(visited, r, c, count + 1, sum + board[y][x]);
        visited[y][x] = 0;
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &board[r][c]);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            vector<vector<int>> visited(n, vector<int>(m));
            visited[r][c] = 1;
            search(visited, r, c, 1, board[r][c]);
        }
    printf("%d\n", best);
}
