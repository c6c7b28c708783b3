// TLE: keeps each pile in a vector, and moves and searches it pancake by pancake.
// 더미를 vector에 담아 호떡을 하나씩 옮기고 찾습니다.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int kind[200001], plate[200001];
vector<int> pile[100001];

// Packs at the seam just below position `at`.
int pack(vector<int> &p, int at) {
    int k = 0;
    while (at - k > 0 && at + k < (int)p.size() && kind[p[at - k - 1]] == kind[p[at + k]]) k++;
    for (int i = at - k; i < at + k; i++) plate[p[i]] = 0;
    p.erase(p.begin() + at - k, p.begin() + at + k);
    return k;
}

int pull(int x) {
    vector<int> &p = pile[plate[x]];
    int at = find(p.begin(), p.end(), x) - p.begin();
    p.erase(p.begin() + at);
    plate[x] = 0;
    return pack(p, at);
}

int stack_on(const vector<int> &lifted, int b) {
    int at = pile[b].size();
    for (int x : lifted) pile[b].push_back(x), plate[x] = b;
    return pack(pile[b], at);
}

int main() {
    int n, m, q, code, a, b;
    scanf("%d %d %d", &n, &m, &q);
    for (int x = 1; x <= n; x++) scanf("%d", &kind[x]);
    for (int x = 1; x <= n; x++) scanf("%d", &plate[x]), pile[plate[x]].push_back(x);
    while (q-- && scanf("%d %d", &code, &a) == 2) {
        if (code <= 200) {
            scanf("%d", &b);
            if (code == 100) reverse(pile[a].begin(), pile[a].end());
            printf("%d\n", a == b ? 0 : stack_on(pile[a], b));
            if (a != b) pile[a].clear();
        } else if (code == 300) {
            printf("%d\n", plate[a] ? pull(a) : -1);
        } else if (code == 400) {
            scanf("%d", &b);
            int pairs = plate[a] ? pull(a) : 0;
            printf("%d\n", pairs + stack_on({a}, b));
        } else if (pile[a].empty()) {
            puts("-1");
        } else {
            printf("%d %d\n", pile[a].back(), pile[a].front());
        }
    }
}
