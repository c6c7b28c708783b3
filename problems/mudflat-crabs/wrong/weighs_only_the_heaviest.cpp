// WA: compares the pusher with each crab of the line, not with their total.
// 미는 게의 무게를 줄 전체의 무게 합이 아니라 한 마리씩의 무게와 비교합니다.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n, m, k, t, h[17][17], food[17][17], who[17][17];
bool wet[17][17];
struct Crab { int r, c, d, w; bool pushed; } crab[31];

bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= m; }

void flood(int r, int c, int level) {
    if (!inside(r, c) || wet[r][c] || h[r][c] >= level) return;
    wet[r][c] = true;
    food[r][c] += level - h[r][c];
    for (int d = 0; d < 4; d++) flood(r + DR[d], c + DC[d], level);
}

void walk(Crab &me) {
    int way = -1, bestFood = -1, bestCount = 0;
    for (int d : {(me.d + 1) % 4, (me.d + 3) % 4}) {
        int tr = me.r + DR[d], tc = me.c + DC[d], r = tr, c = tc, count = 0, load = 0;
        for (; who[r][c]; r += DR[d], c += DC[d]) count++, load = max(load, crab[who[r][c]].w);
        if (!inside(r, c) || load > me.w || h[tr][tc] > h[me.r][me.c] + 2) continue;
        if (food[tr][tc] > bestFood || (food[tr][tc] == bestFood && count > bestCount))
            way = d, bestFood = food[tr][tc], bestCount = count;
    }
    if (way < 0) return;
    for (int i = bestCount; i >= 0; i--) {
        int id = who[me.r + DR[way] * i][me.c + DC[way] * i];
        Crab &x = crab[id];
        who[x.r][x.c] = 0;
        x.r += DR[way], x.c += DC[way];
        who[x.r][x.c] = id;
        if (i) x.pushed = true, x.d = way ^ 2;
    }
}

int main() {
    scanf("%d %d %d %d", &n, &m, &k, &t);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &h[r][c]);
    for (int i = 1; i <= k; i++) {
        scanf("%d %d %d %d", &crab[i].r, &crab[i].c, &crab[i].d, &crab[i].w);
        crab[i].d--;
        who[crab[i].r][crab[i].c] = i;
    }
    for (int level; t-- && scanf("%d", &level) == 1;) {
        memset(wet, 0, sizeof wet);
        for (int c = 1; c <= m; c++) flood(n, c, level);
        vector<pair<int, int>> order;
        for (int i = 1; i <= k; i++) order.push_back({-crab[i].w, i}), crab[i].pushed = false;
        sort(order.begin(), order.end());
        for (auto &o : order)
            if (!crab[o.second].pushed) walk(crab[o.second]);
        int change[17][17] = {};
        for (int i = 1; i <= k; i++) {
            Crab &x = crab[i];
            int meal = min(5, food[x.r][x.c]);
            if (wet[x.r][x.c]) x.w = max(1, x.w - 1);
            else if (meal) x.w += meal, food[x.r][x.c] -= meal;
            else {
                if (h[x.r][x.c]) change[x.r][x.c]--, change[x.r - DR[x.d]][x.c - DC[x.d]]++;
                x.d = (x.d + 1) % 4;
            }
        }
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) h[r][c] += change[r][c];
    }
    for (int i = 1; i <= k; i++) printf("%d %d %d\n", crab[i].r, crab[i].c, crab[i].w);
}
