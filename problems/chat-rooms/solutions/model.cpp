#include <bits/stdc++.h>
using namespace std;

int parent[100001], reach[100001], tally[100001][21];
bool foggy[100001];

void pass(int tower, int sign) {
    for (int at = tower, far = 1; at && !foggy[at]; at = parent[at], far++)
        for (int j = far; j <= 20; j++) tally[parent[at]][j - far] += sign * tally[tower][j];
}

void light(int tower, int sign) {
    for (int left = reach[tower]; left >= 0; left--, tower = parent[tower]) {
        for (int j = 0; j <= left; j++) tally[tower][j] += sign;
        if (!tower || foggy[tower]) break;
    }
}

void init(int n, vector<int> &parents, vector<int> &ranges) {
    for (int i = 1; i <= n; i++) parent[i] = parents[i - 1], reach[i] = min(20, ranges[i - 1]);
    for (int i = 1; i <= n; i++) light(i, 1);
}

void toggle(int c) {
    pass(c, -1);
    foggy[c] = !foggy[c];
    pass(c, 1);
}

void stoke(int c, int x) {
    light(c, -1);
    reach[c] = min(20, x);
    light(c, 1);
}

void exchange(int a, int b) {
    pass(a, -1), pass(b, -1);
    swap(parent[a], parent[b]);
    pass(a, 1), pass(b, 1);
}

int heard(int c) {
    return tally[c][0] - 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    string first;
    cin >> n >> q >> first;
    vector<int> parents(n);
    for (int i = 0; i < n; i++) cin >> parents[i];
    vector<int> ranges(n);
    for (int i = 0; i < n; i++) cin >> ranges[i];
    init(n, parents, ranges);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int c;
            cin >> c;
            toggle(c);
        } else if (command == "300") {
            int c, x;
            cin >> c >> x;
            stoke(c, x);
        } else if (command == "400") {
            int a, b;
            cin >> a >> b;
            exchange(a, b);
        } else if (command == "500") {
            int c;
            cin >> c;
            cout << heard(c) << "\n";
        }
    }
}
