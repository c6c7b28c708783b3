#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> piles;
vector<int> tops, pile_of;

void append(int h) {
    int j = lower_bound(tops.begin(), tops.end(), h) - tops.begin();
    if (j == (int) tops.size()) piles.emplace_back(), tops.push_back(0);
    piles[j].push_back(tops[j] = h);
    pile_of.push_back(j);
}

void init(int, vector<int> &notes) {
    for (int h : notes) append(h);
}

void undo() {
    int j = pile_of.back();
    pile_of.pop_back(), piles[j].pop_back();
    if (piles[j].empty()) piles.pop_back(), tops.pop_back();
    else tops[j] = piles[j].back();
}

long long play(int m) {
    return (pile_of[m - 1] + (long long) piles.size()) * 1000000 + piles.back()[0];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n;
    string first;
    cin >> q >> first >> n;
    vector<int> notes(n);
    for (int i = 0; i < n; i++) cin >> notes[i];
    init(n, notes);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int h;
            cin >> h;
            append(h);
        } else if (command == "300") {
            undo();
        } else if (command == "400") {
            int m;
            cin >> m;
            cout << play(m) << "\n";
        }
    }
}
