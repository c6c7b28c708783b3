#include <algorithm>
#include <iostream>
using namespace std;

int pieces[5][4][2] = {
    {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 0}, {0, 1}, {1, 0}, {1, 1}},
    {{0, 0}, {1, 0}, {2, 0}, {2, 1}}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
    {{0, 0}, {0, 1}, {0, 2}, {1, 1}},
};
// Around the board are three cells so negative that no piece on them can win.
// 판 둘레 세 칸은 아주 작은 값이라, 여기에 걸친 조각은 답이 될 수 없습니다.
int board[506][506];

int main() {
    ios::sync_with_stdio(false);
    int n, m, best = 0;
    cin >> n >> m;
    for (auto &row : board) fill(row, row + 506, -10000);
    for (int r = 3; r < n + 3; r++)
        for (int c = 3; c < m + 3; c++) cin >> board[r][c];
    for (auto &piece : pieces)
        for (int turn = 0; turn < 8; turn++) {
            for (auto &cell : piece) {
                swap(cell[0], cell[1]);
                if (turn != 4) cell[1] = -cell[1];
            }
            for (int r = 3; r < n + 3; r++)
                for (int c = 3; c < m + 3; c++) {
                    int sum = 0;
                    for (auto &cell : piece) sum += board[r + cell[0]][c + cell[1]];
                    best = max(best, sum);
                }
        }
    cout << best << "\n";
}
