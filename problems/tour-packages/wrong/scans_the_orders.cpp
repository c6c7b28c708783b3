// TLE: looks at every order at each delivery.
// 배달할 때마다 모든 주문을 봅니다.
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> ways[2000];
vector<int> cost;
map<int, pair<int, int>> orders;
priority_queue<pair<int, int>> heap;

void offer(int i, int p, int d) {
    orders[i] = {p, d};
    if (cost[d] <= p) heap.push({p - cost[d], -i});
}

void relocate(int s) {
    cost.assign(2000, INT_MAX);
    priority_queue<pair<int, int>> reached;
    for (reached.push({0, s}); !reached.empty();) {
        auto [key, u] = reached.top();
        reached.pop();
        if (cost[u] != INT_MAX) continue;
        cost[u] = -key;
        for (auto [v, w] : ways[u]) reached.push({key - w, v});
    }
    heap = {};
    for (auto [i, order] : orders) offer(i, order.first, order.second);
}

void init(int, int m, vector<int> &u, vector<int> &v, vector<int> &w) {
    for (int i = 0; i < m; i++) ways[u[i]].push_back({v[i], w[i]}), ways[v[i]].push_back({u[i], w[i]});
    relocate(0);
}

void cancel(int i) {
    orders.erase(i);
}

int deliver() {
    heap = {};
    for (auto [i, order] : orders) offer(i, order.first, order.second);
    while (!heap.empty()) {
        int i = -heap.top().second;
        heap.pop();
        if (orders.erase(i)) return i;
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n, m;
    string first;
    cin >> q >> first >> n >> m;
    vector<int> u(m), v(m), w(m);
    for (int i = 0; i < m; i++) cin >> u[i] >> v[i] >> w[i];
    init(n, m, u, v, w);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int i, p, d;
            cin >> i >> p >> d;
            offer(i, p, d);
        } else if (command == "300") {
            int i;
            cin >> i;
            cancel(i);
        } else if (command == "400") {
            cout << deliver() << "\n";
        } else if (command == "500") {
            int s;
            cin >> s;
            relocate(s);
        }
    }
}
