// WA: balances pair by pair, using counts that have already changed.
// 한 쌍씩 차례로 나누어, 이미 바뀐 물고기 수로 계산합니다.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
using Pile = vector<vector<int>>;

Pile single(const vector<int>& row) {
    Pile pile;
    for (int fish : row) pile.push_back({fish});
    return pile;
}

vector<int> settle(Pile pile) {
    for (size_t x = 0; x < pile.size(); x++)
        for (size_t y = 0; y < pile[x].size(); y++)
            for (size_t up = 0; up < 2; up++) {
                size_t a = x + 1 - up, b = y + up;
                if (a >= pile.size() || b >= pile[a].size()) continue;
                int flow = (pile[x][y] - pile[a][b]) / 5;
                pile[x][y] -= flow, pile[a][b] += flow;
            }
    vector<int> row;
    for (auto& column : pile) row.insert(row.end(), column.begin(), column.end());
    return row;
}

int main() {
    int n, k, rounds = 0;
    scanf("%d %d", &n, &k);
    vector<int> row(n);
    for (int& fish : row) scanf("%d", &fish);
    for (;; rounds++) {
        int low = *min_element(row.begin(), row.end());
        if (*max_element(row.begin(), row.end()) - low <= k) break;
        for (int& fish : row) fish += fish == low;
        Pile pile = single(row);
        for (size_t width = 1; pile[0].size() + width <= pile.size();) {
            size_t height = pile[0].size();
            for (size_t y = 0; y < height; y++)
                for (size_t x = width; x--;) pile[width + y].push_back(pile[x][y]);
            pile.erase(pile.begin(), pile.begin() + width);
            width = height;
        }
        pile = single(settle(pile));
        for (int half : {n / 2, n / 4}) {
            for (int x = 0; x < half; x++) {
                auto& base = pile[2 * half - 1 - x];
                base.insert(base.end(), pile[x].rbegin(), pile[x].rend());
            }
            pile.erase(pile.begin(), pile.begin() + half);
        }
        row = settle(pile);
    }
    printf("%d\n", rounds);
}
