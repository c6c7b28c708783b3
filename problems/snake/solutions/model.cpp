#include <iostream>
#include <queue>
using namespace std;

// Right, down, left, up: the next one is a right turn.
// 오른쪽, 아래, 왼쪽, 위 순서라서 다음 번호가 오른쪽 회전입니다.
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
enum { EMPTY, APPLE, SNAKE };
int board[101][101], turns[10200];

int main() {
    int n, count, r, c, second;
    char side;
    cin >> n >> count;
    while (count--) cin >> r >> c, board[r][c] = APPLE;
    cin >> count;
    while (count--) cin >> second >> side, turns[second] = side == 'D' ? 1 : 3;

    queue<pair<int, int>> body;
    body.push({1, 1});
    board[1][1] = SNAKE;
    r = c = 1;
    int d = 0;
    for (second = 1;; second++) {
        r += DR[d], c += DC[d];
        if (r < 1 || r > n || c < 1 || c > n || board[r][c] == SNAKE) break;
        if (board[r][c] != APPLE) {
            board[body.front().first][body.front().second] = EMPTY;
            body.pop();
        }
        board[r][c] = SNAKE;
        body.push({r, c});
        d = (d + turns[second]) % 4;
    }
    cout << second << "\n";
}
