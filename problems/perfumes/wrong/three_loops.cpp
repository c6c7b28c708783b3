// TLE: tries every row of three.
// 세 장의 배열을 모두 시도합니다.
#include <bits/stdc++.h>
using namespace std;

map<int, int> held;
int last;

void issue(int v) {
    held[++last] = v;
}

void init(int, vector<int> &stamps) {
    for (int v : stamps) issue(v);
}

int withdraw(int i) {
    int v = held.count(i) ? held[i] : -1;
    held.erase(i);
    return v;
}

int fewest(int k) {
    vector<int> best(k + 1, 9999);
    best[0] = 0;
    for (auto [i, v] : held)
        for (int sum = v; sum <= k; sum++) best[sum] = min(best[sum], best[sum - v] + 1);
    return best[k] < 9999 ? best[k] : -1;
}

long long triples(int k) {
    vector<int> values, at_least(3002);
    for (auto [i, v] : held) values.push_back(v), at_least[v]++;
    for (int v = 3000; v >= 0; v--) at_least[v] += at_least[v + 1];
    long long rows = 0;
    for (int a : values)
        for (int b : values) for (auto [i, c] : held) rows += a + b + c >= k;
    return rows;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n;
    string first;
    cin >> q >> first >> n;
    vector<int> stamps(n);
    for (int i = 0; i < n; i++) cin >> stamps[i];
    init(n, stamps);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "2") {
            int v;
            cin >> v;
            issue(v);
        } else if (command == "3") {
            int i;
            cin >> i;
            cout << withdraw(i) << "\n";
        } else if (command == "4") {
            int k;
            cin >> k;
            cout << fewest(k) << "\n";
        } else if (command == "5") {
            int k;
            cin >> k;
            cout << triples(k) << "\n";
        }
    }
}
