#include <bits/stdc++.h>
using namespace std;

struct Node {
    int child[2], count;
    long long sum;
};

vector<Node> tree;
map<string, int> number;
map<int, string> owner;

void init() {}

void reset() {
    tree.assign(2, Node{});
    number.clear(), owner.clear();
}

void change(int v, int sign) {
    for (int bit = 29, node = 1; bit >= 0; bit--) {
        int side = v >> bit & 1;
        if (!tree[node].child[side]) tree[node].child[side] = tree.size(), tree.push_back(Node{});
        node = tree[node].child[side];
        tree[node].count += sign, tree[node].sum += sign * v;
    }
}

int assign(const string &name, int v) {
    if (number.count(name) || owner.count(v)) return 0;
    number[name] = v, owner[v] = name;
    change(v, 1);
    return 1;
}

int vacate(const string &name) {
    if (!number.count(name)) return 0;
    int v = number[name];
    number.erase(name), owner.erase(v);
    change(v, -1);
    return v;
}

string kth(int k) {
    if (k > (int) number.size()) return "None";
    int v = 0;
    for (int bit = 29, node = 1; bit >= 0; bit--) {
        int lower = tree[tree[node].child[0]].count, side = k > lower;
        k -= side * lower, v |= side << bit, node = tree[node].child[side];
    }
    return owner[v];
}

long long total(int k) {
    long long found = 0;
    for (int bit = 29, node = 1; bit >= 0; bit--) {
        int side = (k + 1) >> bit & 1;
        found += side * tree[tree[node].child[0]].sum, node = tree[node].child[side];
    }
    return found;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q;
    cin >> q;
    init();
    for (int left = q; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "init") {
            reset();
        } else if (command == "insert") {
            int v;
            string name;
            cin >> name >> v;
            cout << assign(name, v) << "\n";
        } else if (command == "delete") {
            string name;
            cin >> name;
            cout << vacate(name) << "\n";
        } else if (command == "rank") {
            int k;
            cin >> k;
            cout << kth(k) << "\n";
        } else if (command == "sum") {
            int k;
            cin >> k;
            cout << total(k) << "\n";
        }
    }
}
