// TLE: takes out the held-back jobs and puts them back at each start.
// 시작할 때마다 보류된 작업을 모두 꺼냈다가 다시 넣습니다.
#include <bits/stdc++.h>
using namespace std;

map<string, int> customers;
set<tuple<int, int, string>> jobs[300];
set<string> waiting;
set<int> idle;
int allowed_from[300], serving[50001], began[50001];

void request(int t, int p, const string &key) {
    if (!waiting.insert(key).second) return;
    int customer = customers.emplace(key.substr(0, key.find('/')), customers.size()).first->second;
    jobs[customer].insert({p, t, key});
}

void init(int n, const string &opening) {
    for (int j = 1; j <= n; j++) idle.insert(j);
    request(0, 1, opening);
}

void dispatch(int t) {
    int best = -1;
    for (int c = 0; c < 300; c++) {
        if (allowed_from[c] <= t) continue;
        vector<tuple<int, int, string>> aside(jobs[c].begin(), jobs[c].end());
        jobs[c] = {aside.begin(), aside.end()};
    }
    for (int c = 0; c < 300; c++)
        if (!jobs[c].empty() && allowed_from[c] <= t)
            if (best < 0 || *jobs[c].begin() < *jobs[best].begin()) best = c;
    if (best < 0 || idle.empty()) return;
    int j = *idle.begin();
    idle.erase(j);
    waiting.erase(get<2>(*jobs[best].begin()));
    jobs[best].erase(jobs[best].begin());
    serving[j] = best, began[j] = t, allowed_from[best] = INT_MAX;
}

void finish(int t, int j) {
    if (idle.insert(j).second) allowed_from[serving[j]] = began[j] + 3 * (t - began[j]);
}

int backlog(int) {
    return waiting.size();
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n;
    string first, opening;
    cin >> q >> first >> n >> opening;
    init(n, opening);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int t, p;
            string key;
            cin >> t >> p >> key;
            request(t, p, key);
        } else if (command == "300") {
            int t;
            cin >> t;
            dispatch(t);
        } else if (command == "400") {
            int t, j;
            cin >> t >> j;
            finish(t, j);
        } else if (command == "500") {
            int t;
            cin >> t;
            cout << backlog(t) << "\n";
        }
    }
}
