// TLE: runs Dijkstra's algorithm from all the boilers again after every change.
// 설비가 바뀔 때마다 모든 보일러에서 다익스트라 알고리즘을 다시 돌립니다.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, q, boiler[50001];
bool pump[50001];
vector<pair<int, int>> pipes[50001];
vector<int> warmth;

int recompute() {
    vector<int> now(boiler, boiler + n + 1);
    priority_queue<pair<int, int>> heap;
    for (int a = 1; a <= n; a++)
        if (now[a]) heap.push({now[a], a});
    while (!heap.empty()) {
        int heat = heap.top().first, a = heap.top().second;
        heap.pop();
        if (heat < now[a]) continue;
        for (auto &p : pipes[a]) {
            int left = heat - (pump[a] ? p.second / 2 : p.second);
            if (left > now[p.first]) now[p.first] = left, heap.push({left, p.first});
        }
    }
    int count = 0;
    for (int a = 1; a <= n; a++) count += now[a] > warmth[a];
    warmth.swap(now);
    return count;
}

int main() {
    scanf("%d %d", &n, &q);
    warmth.resize(n + 1);
    for (int code, a, b, w; q-- && scanf("%d %d", &code, &a) == 2;) {
        int answer = 0;
        if (code == 100) {
            scanf("%d %d", &b, &w);
            pipes[a].push_back({b, w}), pipes[b].push_back({a, w});
            answer = recompute();
        } else if (code == 200) {
            scanf("%d", &w);
            boiler[a] = max(boiler[a], w);
            answer = recompute();
        } else if (code == 300) {
            if (pump[a]) answer = -1;
            else pump[a] = true, answer = recompute();
        } else if (code == 400) {
            answer = warmth[a];
        } else {
            for (int heat : warmth) answer += heat >= a;
        }
        printf("%d\n", answer);
    }
}
