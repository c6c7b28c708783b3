#include <iostream>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
enum { DIRTY, WALL, CLEAN };
int room[50][50];

int main() {
    int n, m, r, c, d, cleaned = 0;
    cin >> n >> m >> r >> c >> d;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) cin >> room[y][x];
    while (true) {
        if (room[r][c] == DIRTY) {
            room[r][c] = CLEAN;
            cleaned++;
        }
        bool dirt_near = false;
        for (int way = 0; way < 4; way++) dirt_near |= room[r + DR[way]][c + DC[way]] == DIRTY;
        if (dirt_near) {
            d = (d + 3) % 4;
            if (room[r + DR[d]][c + DC[d]] == DIRTY) r += DR[d], c += DC[d];
        } else if (room[r - DR[d]][c - DC[d]] == WALL) {
            break;
        } else {
            r -= DR[d], c -= DC[d];
        }
    }
    cout << cleaned << "\n";
}
