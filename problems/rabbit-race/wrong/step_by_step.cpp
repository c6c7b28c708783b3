// TLE: walks the stride one cell at a time.
// 보폭만큼 한 칸씩 걷습니다.
#include <bits/stdc++.h>
using namespace std;

int rows, columns;
map<int, long long> stride_of, own;
set<array<int, 5>> order;
long long shared;

void init(int n, int m, int p, vector<int> &tag, vector<int> &stride) {
    rows = n, columns = m;
    for (int i = 0; i < p; i++) {
        stride_of[tag[i]] = stride[i], own[tag[i]] = 0;
        order.insert({0, 2, 1, 1, tag[i]});
    }
}

int stop(int place, long long steps, int length) {
    for (long long left = llabs(steps), way = steps < 0 ? -1 : 1; left; left--, place += way)
        if (place + way < 1 || place + way > length) way = -way;
    return place;
}

void race(int k, int s) {
    map<int, array<int, 4>> stops;
    while (k--) {
        auto [jumps, sum, r, c, i] = *order.begin();
        order.erase(order.begin());
        array<int, 4> to = {};
        for (long long steps : {stride_of[i], -stride_of[i]}) {
            int y = stop(r, steps, rows), x = stop(c, steps, columns);
            to = max({to, {y + c, y, c, i}, {r + x, r, x, i}});
        }
        order.insert({jumps + 1, to[0], to[1], to[2], i});
        shared += to[0], own[i] -= to[0], stops[i] = to;
    }
    array<int, 4> winner = {};
    for (auto &each : stops) winner = max(winner, each.second);
    own[winner[3]] += s;
}

void feed(int i, int f) {
    stride_of[i] *= f;
}

long long best() {
    long long most = LLONG_MIN;
    for (auto &each : own) most = max(most, each.second);
    return shared + most;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n, m, p;
    string first;
    cin >> q >> first >> n >> m >> p;
    vector<int> tag(p), stride(p);
    for (int i = 0; i < p; i++) cin >> tag[i] >> stride[i];
    init(n, m, p, tag, stride);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int k, s;
            cin >> k >> s;
            race(k, s);
        } else if (command == "300") {
            int i, f;
            cin >> i >> f;
            feed(i, f);
        } else if (command == "400") {
            cout << best() << "\n";
        }
    }
}
