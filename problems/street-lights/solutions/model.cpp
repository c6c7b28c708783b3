#include <bits/stdc++.h>
using namespace std;

int length;
vector<int> place;
set<int> shelters;
set<pair<int, int>> gaps;

void add(int x) {
    auto at = shelters.insert(x).first;
    int a = at == shelters.begin() ? 0 : *prev(at), b = next(at) == shelters.end() ? 0 : *next(at);
    if (a) gaps.insert({a - x, a});
    if (b) gaps.insert({x - b, x}), gaps.erase({a - b, a});
    place.push_back(x);
}

void init(int n, int, vector<int> &places) {
    length = n;
    for (int x : places) add(x);
}

pair<int, int> widest() {
    return *gaps.begin();
}

void build() {
    auto [key, a] = widest();
    add(a + (1 - key) / 2);
}

void demolish(int i) {
    int x = place[i - 1];
    auto at = shelters.erase(shelters.find(x));
    int a = at == shelters.begin() ? 0 : *prev(at), b = at == shelters.end() ? 0 : *at;
    gaps.erase({a - x, a}), gaps.erase({x - b, x});
    if (a && b) gaps.insert({a - b, a});
}

int worst() {
    return max({-widest().first, 2 * (*shelters.begin() - 1), 2 * (length - *shelters.rbegin())});
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n, m;
    string first;
    cin >> q >> first >> n >> m;
    vector<int> places(m);
    for (int i = 0; i < m; i++) cin >> places[i];
    init(n, m, places);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            build();
        } else if (command == "300") {
            int i;
            cin >> i;
            demolish(i);
        } else if (command == "400") {
            cout << worst() << "\n";
        }
    }
}
