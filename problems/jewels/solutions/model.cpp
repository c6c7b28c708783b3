#include <bits/stdc++.h>
using namespace std;

map<int, pair<int, int>> held;
vector<int> weights;
int last;

void collect(int w, int v) {
    held[++last] = {w, v};
    weights.insert(lower_bound(weights.begin(), weights.end(), w), w);
}

void init(int n, vector<int> &weight, vector<int> &beauty) {
    for (int i = 0; i < n; i++) collect(weight[i], beauty[i]);
}

int give(int i) {
    if (!held.count(i)) return -1;
    auto [w, v] = held[i];
    held.erase(i);
    weights.erase(lower_bound(weights.begin(), weights.end(), w));
    return v;
}

int pack(int w) {
    vector<int> best(w + 1);
    for (auto [i, each] : held)
        for (int x = w; x >= each.first; x--) best[x] = max(best[x], best[x - each.first] + each.second);
    return best[w];
}

int alike(int d) {
    int pairs = 0, low = 0;
    for (int at = 0; at < (int) weights.size(); at++) {
        while (weights[at] - weights[low] > d) low++;
        pairs += at - low;
    }
    return pairs;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n;
    string first;
    cin >> q >> first >> n;
    vector<int> weight(n), beauty(n);
    for (int i = 0; i < n; i++) cin >> weight[i] >> beauty[i];
    init(n, weight, beauty);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "2") {
            int w, v;
            cin >> w >> v;
            collect(w, v);
        } else if (command == "3") {
            int i;
            cin >> i;
            cout << give(i) << "\n";
        } else if (command == "4") {
            int w;
            cin >> w;
            cout << pack(w) << "\n";
        } else if (command == "5") {
            int d;
            cin >> d;
            cout << alike(d) << "\n";
        }
    }
}
