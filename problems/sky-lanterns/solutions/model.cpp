// Two heaps for each zone and one of the zones' leaders, all with lazy deletion.
// 구역마다 힙 두 개, 구역별 최고의 힙 하나를 두고 모두 지연 삭제합니다.
#include <cstdio>
#include <queue>
using namespace std;
typedef long long ll;
typedef priority_queue<pair<ll, int>> Heap;

const int N = 100001;
int zone[N];
ll base[N], lift[N];
Heap low[N], high[N], best;

// Zone 0 is the ground. A wind changes only the lift of its zone.
// 0번 구역은 땅입니다. 바람은 그 구역의 lift만 바꿉니다.
ll height(int x) { return base[x] + lift[zone[x]]; }
bool current(int x, int z, ll b) { return zone[x] == z && base[x] == b; }

// Drops the outdated entries, and offers the zone's highest lantern to the global heap.
// 낡은 항목을 버리고, 그 구역의 가장 높은 풍등을 전체 힙에 올립니다.
void publish(int z) {
    Heap &h = high[z];
    while (!h.empty() && !current(-h.top().second, z, h.top().first)) h.pop();
    if (!h.empty()) best.push({h.top().first + lift[z], h.top().second});
}

int lowest(int z) {
    Heap &h = low[z];
    while (!h.empty() && !current(h.top().second, z, -h.top().first)) h.pop();
    return h.empty() ? 0 : h.top().second;
}

void place(int x, int z, ll h) {
    int old = zone[x];
    zone[x] = h > 0 ? z : 0;
    if (zone[x]) {
        base[x] = h - lift[z];
        low[z].push({-base[x], x});
        high[z].push({base[x], -x});
        publish(z);
    }
    if (old != zone[x]) publish(old);
}

int main() {
    int n, m, q, code, x, z;
    ll h;
    scanf("%d %d %d", &n, &m, &q);
    for (x = 1; x <= n; x++) scanf("%d", &zone[x]);
    for (x = 1; x <= n; x++) scanf("%lld", &h), place(x, zone[x], h);
    while (q-- && scanf("%d", &code) == 1) {
        if (code == 100) {
            scanf("%d %d %lld", &x, &z, &h);
            place(x, z, h);
        } else if (code == 200) {
            scanf("%d %lld", &z, &h);
            lift[z] += h;
            int landed = 0;
            while ((x = lowest(z)) && height(x) <= 0) zone[x] = 0, landed++;
            publish(z);
            printf("%d\n", landed);
        } else if (code == 300) {
            scanf("%d", &x);
            printf("%lld\n", zone[x] ? height(x) : -1);
            place(x, 0, 0);
        } else if (code == 400) {
            for (; !best.empty(); best.pop()) {
                x = -best.top().second;
                if (zone[x] && height(x) == best.top().first) break;
            }
            if (best.empty()) puts("-1");
            else printf("%d %lld\n", x, height(x)), place(x, zone[x], height(x) / 2);
        } else {
            scanf("%d", &z);
            x = lowest(z);
            printf("%d\n", x ? x : -1);
            if (x) place(x, z % m + 1, height(x));
        }
    }
}
