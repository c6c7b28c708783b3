// TLE: repaints the pieces below one by one.
// 아래의 조각을 하나씩 모두 다시 칠합니다.
#include <bits/stdc++.h>
using namespace std;

int parent[100001], room[100001] = {101}, stamp[100001], newest[100001], mask[100001], now;
vector<int> pieces;

void init() {}

map<int, vector<int>> below;

void paint(int i, int c) {
    stamp[i] = ++now * 8 + c;
    for (int each : below[i]) paint(each, c);
}

void hang(int i, int p, int c, int h) {
    p = max(p, 0);
    if (room[p] == 1) return;
    parent[i] = p, room[i] = min(h, room[p] - 1);
    pieces.push_back(i), below[p].push_back(i);
    paint(i, c);
}

int colour(int i) {
    int best = 0;
    for (; i; i = parent[i]) best = max(best, stamp[i]);
    return best % 8;
}

int score() {
    for (int i : pieces) newest[i] = max(stamp[i], newest[parent[i]]), mask[i] = 1 << newest[i] % 8;
    int total = 0;
    for (int at = pieces.size() - 1; at >= 0; at--) {
        int i = pieces[at], kinds = __builtin_popcount(mask[i]);
        total += kinds * kinds, mask[parent[i]] |= mask[i];
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q;
    cin >> q;
    init();
    for (int left = q; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "100") {
            int i, p, c, h;
            cin >> i >> p >> c >> h;
            hang(i, p, c, h);
        } else if (command == "200") {
            int i, c;
            cin >> i >> c;
            paint(i, c);
        } else if (command == "300") {
            int i;
            cin >> i;
            cout << colour(i) << "\n";
        } else if (command == "400") {
            cout << score() << "\n";
        }
    }
}
