#include <bits/stdc++.h>
using namespace std;

map<int, int> power_of, rest_of;
set<pair<int, int>> ready, resting;
int now;

void adopt(int i, int p, int r) {
    now++;
    power_of[i] = p, rest_of[i] = r;
    ready.insert({-p, i});
}

void init(int n, vector<int> &tag, vector<int> &power, vector<int> &rest) {
    for (int i = 0; i < n; i++) adopt(tag[i], power[i], rest[i]);
}

void train(int i, int p) {
    now++;
    if (ready.erase({-power_of[i], i})) ready.insert({-p, i});
    power_of[i] = p;
}

vector<long long> mush() {
    for (now++; !resting.empty() && resting.begin()->first <= now; resting.erase(resting.begin()))
        ready.insert({-power_of[resting.begin()->second], resting.begin()->second});
    vector<long long> line = {0, 0};
    for (; !ready.empty() && line[1] < 5; ready.erase(ready.begin())) {
        int i = ready.begin()->second;
        line[0] += power_of[i], line[1]++, line.push_back(i);
        resting.insert({now + rest_of[i], i});
    }
    return line;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n;
    string first;
    cin >> q >> first >> n;
    vector<int> tag(n), power(n), rest(n);
    for (int i = 0; i < n; i++) cin >> tag[i] >> power[i] >> rest[i];
    init(n, tag, power, rest);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int i, p, r;
            cin >> i >> p >> r;
            adopt(i, p, r);
        } else if (command == "300") {
            int i, p;
            cin >> i >> p;
            train(i, p);
        } else if (command == "400") {
            for (long long value : mush()) cout << value << " ";
            cout << "\n";
        }
    }
}
