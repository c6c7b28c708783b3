// Dijkstra's algorithm from each change, visiting only the houses that get warmer.
// 바뀐 곳에서 다익스트라를 이어 돌리며, 더 따뜻해지는 집만 방문합니다.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int N = 50001;
int warmth[N], atLeast[21];
bool pump[N];
vector<pair<int, int>> pipes[N];
priority_queue<pair<int, int>> offers;

void offer(int a, int b, int w) {
    int heat = warmth[a] - (pump[a] ? w / 2 : w);
    if (heat > warmth[b]) offers.push({heat, b});
}

// The hottest offer comes first, so a house gets warmer at most once in a command.
// 가장 뜨거운 제안부터 보므로 한 명령에서 같은 집은 한 번만 따뜻해집니다.
int spread() {
    int count = 0;
    while (!offers.empty()) {
        int heat = offers.top().first, a = offers.top().second;
        offers.pop();
        if (heat <= warmth[a]) continue;
        while (warmth[a] < heat) atLeast[++warmth[a]]++;
        count++;
        for (auto &p : pipes[a]) offer(a, p.first, p.second);
    }
    return count;
}

int main() {
    int n, q, code, a, b, w;
    scanf("%d %d", &n, &q);
    while (q-- && scanf("%d %d", &code, &a) == 2) {
        if (code == 100) {
            scanf("%d %d", &b, &w);
            pipes[a].push_back({b, w});
            pipes[b].push_back({a, w});
            offer(a, b, w), offer(b, a, w);
            printf("%d\n", spread());
        } else if (code == 200) {
            scanf("%d", &w);
            offers.push({w, a});
            printf("%d\n", spread());
        } else if (code == 300 && pump[a]) {
            puts("-1");
        } else if (code == 300) {
            pump[a] = true;
            for (auto &p : pipes[a]) offer(a, p.first, p.second);
            printf("%d\n", spread());
        } else {
            printf("%d\n", code == 400 ? warmth[a] : atLeast[a]);
        }
    }
}
