// TLE: moves a whole siding one wagon at a time.
// 선로 전체를 옮길 때 화차를 한 대씩 옮깁니다.
#include <bits/stdc++.h>
using namespace std;

// Node M + a is the marker of siding a.
// M + a번 노드는 a번 선로의 표지입니다.
const int M = 100000;
int after[2 * M + 1], before[2 * M + 1], wagons[M + 1];

void join(int x, int y) {
    after[x] = y, before[y] = x;
}

int number(int x) {
    return x > M ? -1 : x;
}

int carry(int from, int last, int count, int a, int b) {
    if (!count) return wagons[b];
    join(before[from], after[last]), join(last, after[M + b]), join(M + b, from);
    wagons[a] -= count;
    return wagons[b] += count;
}

void init(int n, int m, vector<int> &sidings) {
    for (int a = 1; a <= n; a++) join(M + a, M + a);
    for (int x = 1; x <= m; x++) {
        int a = sidings[x - 1];
        join(before[M + a], x), join(x, M + a), wagons[a]++;
    }
}

int shunt(int a, int b) {
    while (wagons[a]) carry(before[M + a], before[M + a], 1, a, b);
    return wagons[b];
}

int trade(int a, int b) {
    int x = after[M + a], y = after[M + b];
    carry(x, x, x <= M, a, b), carry(y, y, y <= M, b, a);
    return wagons[b];
}

int halve(int a, int b) {
    int last = M + a;
    for (int i = 0; i < wagons[a] / 2; i++) last = after[last];
    return carry(after[M + a], last, wagons[a] / 2, a, b);
}

int wagon(int x) {
    return number(before[x]) + 2 * number(after[x]);
}

int siding(int a) {
    return number(after[M + a]) + 2 * number(before[M + a]) + 3 * wagons[a];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n, m;
    string first;
    cin >> q >> first >> n >> m;
    vector<int> sidings(m);
    for (int i = 0; i < m; i++) cin >> sidings[i];
    init(n, m, sidings);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int a, b;
            cin >> a >> b;
            cout << shunt(a, b) << "\n";
        } else if (command == "300") {
            int a, b;
            cin >> a >> b;
            cout << trade(a, b) << "\n";
        } else if (command == "400") {
            int a, b;
            cin >> a >> b;
            cout << halve(a, b) << "\n";
        } else if (command == "500") {
            int x;
            cin >> x;
            cout << wagon(x) << "\n";
        } else if (command == "600") {
            int a;
            cin >> a;
            cout << siding(a) << "\n";
        }
    }
}
