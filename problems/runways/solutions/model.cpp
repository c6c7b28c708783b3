#include <bits/stdc++.h>
using namespace std;

// spare counts the level cells behind. A plank going down borrows from those ahead.
// spare는 지나온 평지 칸의 수입니다. 내려가는 널빤지는 앞으로 나올 칸을 빌립니다.
bool passable(const vector<int> &line, int x) {
    int spare = 1;
    for (size_t i = 1; i < line.size(); i++) {
        int rise = line[i] - line[i - 1];
        if (rise == 0) spare++;
        else if (rise == 1 && spare >= x) spare = 1;
        else if (rise == -1 && spare >= 0) spare = 1 - x;
        else return false;
    }
    return spare >= 0;
}

int main() {
    int cases, n, x;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        cin >> n >> x;
        vector<vector<int>> lines(2 * n, vector<int>(n));
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cin >> lines[r][c], lines[n + c][r] = lines[r][c];
        int count = 0;
        for (auto &line : lines) count += passable(line, x);
        cout << "#" << number << " " << count << "\n";
    }
}
