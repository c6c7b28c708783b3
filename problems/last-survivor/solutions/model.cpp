#include <iostream>
using namespace std;

int n, board[10][10];

bool is_site(int r, int c) {
    bool seen[4] = {};
    for (int y = r - 1; y <= r + 1; y++)
        for (int x = c - 1; x <= c + 1; x++)
            if (0 <= y && y < n && 0 <= x && x < n) seen[board[y][x]] = true;
    return !seen[0] && seen[1] && seen[2] && seen[3];
}

int main() {
    int maps;
    cin >> maps;
    for (int number = 1; number <= maps; number++) {
        cin >> n;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cin >> board[r][c];
        int sites = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) sites += is_site(r, c);
        cout << "#" << number << " " << sites << "\n";
    }
}
