#include <bits/stdc++.h>
using namespace std;

int n;
vector<pair<int, int>> moves[12500];

int quickest(int start, int goal) {
    vector<int> best(n * n * 5, INT_MAX);
    priority_queue<pair<int, int>> heap;
    heap.push({best[start * 5] = 0, start * 5});
    while (!heap.empty()) {
        int time = -heap.top().first, state = heap.top().second;
        heap.pop();
        if (state / 5 == goal) return time;
        if (time > best[state]) continue;
        for (auto [to, cost] : moves[state])
            if (time + cost < best[to]) heap.push({-(best[to] = time + cost), to});
    }
    return -1;
}

int main() {
    cin >> n;
    vector<string> lot(n);
    for (auto &row : lot) cin >> row;
    int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    for (int state = 0; state < n * n * 5; state++) {
        int k = state % 5 + 1;
        for (int d = 0; d < 4; d++) {
            int r = state / 5 / n, c = state / 5 % n, far = 0;
            for (; far < k; far++) {
                r += dr[d], c += dc[d];
                if (min(r, c) < 0 || max(r, c) >= n || lot[r][c] == '#') break;
            }
            if (far == k && lot[r][c] == '.') moves[state].push_back({(r * n + c) * 5 + k - 1, 1});
        }
        for (int less = 1; less < k; less++) moves[state].push_back({state - less, 1});
        if (k < 5) moves[state].push_back({state + 1, (k + 1) * (k + 1)});
    }
    int q, a, b, c, d;
    for (cin >> q; q-- && cin >> a >> b >> c >> d;)
        cout << quickest((a - 1) * n + b - 1, (c - 1) * n + d - 1) << "\n";
}
