// A right solution to cctv:  judge submit submissions/examples/cctv.cpp
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const vector<int> VIEWS[] = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
int n, m, board[8][8];
vector<array<bitset<64>, 4>> cameras;

bitset<64> watched(int r, int c, int turn) {
    bitset<64> seen;
    for (int direction : VIEWS[board[r][c]]) {
        int d = (direction + turn) % 4;
        for (int y = r, x = c; y >= 0 && y < n && x >= 0 && x < m; y += DR[d], x += DC[d]) {
            if (board[y][x] == 6) break;
            if (board[y][x] == 0) seen[y * m + x] = true;
        }
    }
    return seen;
}

int most_watched(size_t next, bitset<64> seen) {
    if (next == cameras.size()) return seen.count();
    int best = 0;
    for (auto view : cameras[next]) best = max(best, most_watched(next + 1, seen | view));
    return best;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[r][c];
    int floor = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 0) floor++;
            else if (board[r][c] != 6)
                cameras.push_back({watched(r, c, 0), watched(r, c, 1), watched(r, c, 2), watched(r, c, 3)});
        }
    cout << floor - most_watched(0, 0) << "\n";
}
