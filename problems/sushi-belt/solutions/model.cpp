#include <bits/stdc++.h>
using namespace std;

struct Traveller {
    int spot = -1, wants;
    vector<int> early;
};

long long ring;
int people, bags;
map<string, Traveller> travellers;
multimap<long long, Traveller *> pickups;

void init(int w) {
    ring = w;
}

void plan(long long t, int origin, Traveller &owner) {
    pickups.insert({t + ((owner.spot - t - origin) % ring + ring) % ring, &owner});
}

void load(int t, int x, const string &name) {
    Traveller &owner = travellers[name];
    bags++;
    if (owner.spot < 0) owner.early.push_back(x - t);
    else plan(t, x - t, owner);
}

void arrive(int t, int x, const string &name, int n) {
    Traveller &owner = travellers[name];
    owner.spot = x, owner.wants = n, people++;
    for (int origin : owner.early) plan(t, origin, owner);
}

vector<long long> census(int t) {
    for (; !pickups.empty() && pickups.begin()->first <= t; pickups.erase(pickups.begin()))
        bags--, people -= --pickups.begin()->second->wants == 0;
    return {people, bags};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int w, q;
    cin >> w >> q;
    init(w);
    for (int left = q; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "100") {
            int t, x;
            string name;
            cin >> t >> x >> name;
            load(t, x, name);
        } else if (command == "200") {
            int t, x, n;
            string name;
            cin >> t >> x >> name >> n;
            arrive(t, x, name, n);
        } else if (command == "300") {
            int t;
            cin >> t;
            for (long long value : census(t)) cout << value << " ";
            cout << "\n";
        }
    }
}
