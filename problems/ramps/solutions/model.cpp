#include <iostream>
using namespace std;

int n, length, rows[100][100], columns[100][100];

bool passable(const int line[]) {
    // Level cells with no ramp. It is negative while a ramp going down still needs cells.
    // 경사로가 없는 평지의 길이입니다. 내리막 경사로에 칸이 더 필요하면 음수입니다.
    int level = 1;
    for (int at = 1; at < n; at++) {
        int rise = line[at] - line[at - 1];
        if (rise == 0) level++;
        else if (rise == 1 && level >= length) level = 1;
        else if (rise == -1 && level >= 0) level = 1 - length;
        else return false;
    }
    return level >= 0;
}

int main() {
    cin >> n >> length;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> rows[r][c], columns[c][r] = rows[r][c];
    int count = 0;
    for (int i = 0; i < n; i++) count += passable(rows[i]) + passable(columns[i]);
    cout << count << "\n";
}
