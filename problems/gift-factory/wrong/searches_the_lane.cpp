// TLE: walks along the lanes to find a car.
// 줄을 따라가며 차를 찾습니다.
#include <bits/stdc++.h>
using namespace std;

// Nodes 1 to 10 are the markers.
// 1번부터 10번 노드는 표지입니다.
int lanes, after[100011], before[100011], weight[100011], first_lane[100011], now_in[11];
unordered_map<int, int> node_of;

void join(int x, int y) {
    after[x] = y, before[y] = x;
}

void insert(int x, int ahead_of) {
    join(before[ahead_of], x), join(x, ahead_of);
}

void cut(int x) {
    join(before[x], after[x]), after[x] = 0;
}

void init(int n, int m, vector<int> &plates, vector<int> &weights) {
    lanes = m;
    for (int b = 1; b <= m; b++) join(b, b), now_in[b] = b;
    for (int i = 0; i < n; i++) {
        int x = node_of[plates[i]] = i + 11;
        weight[x] = weights[i];
        insert(x, first_lane[x] = i / (n / m) + 1);
    }
}

long long embark(int w) {
    long long total = 0;
    for (int b = 1; b <= lanes; b++) {
        int x = after[b];
        if (x <= 10) continue;
        cut(x);
        if (weight[x] <= w) total += weight[x];
        else insert(x, b);
    }
    return total;
}

int leave(int plate) {
    int x = node_of[plate];
    if (!after[x]) return -1;
    cut(x);
    return plate;
}

int hurry(int plate) {
    int x = node_of[plate], b = x;
    if (!after[x]) return -1;
    while (b > 10) b = after[b];
    cut(b), insert(b, x);
    return b;
}

int shut(int b) {
    if (!after[b]) return -1;
    int to = b % lanes + 1, last = before[b];
    while (!after[to]) to = to % lanes + 1;
    join(before[to], b), join(last, to), cut(b);
    replace(now_in, now_in + 11, b, to);
    return b;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n, m;
    string first;
    cin >> q >> first >> n >> m;
    vector<int> plates(n);
    for (int i = 0; i < n; i++) cin >> plates[i];
    vector<int> weights(n);
    for (int i = 0; i < n; i++) cin >> weights[i];
    init(n, m, plates, weights);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int w;
            cin >> w;
            cout << embark(w) << "\n";
        } else if (command == "300") {
            int x;
            cin >> x;
            cout << leave(x) << "\n";
        } else if (command == "400") {
            int x;
            cin >> x;
            cout << hurry(x) << "\n";
        } else if (command == "500") {
            int b;
            cin >> b;
            cout << shut(b) << "\n";
        }
    }
}
