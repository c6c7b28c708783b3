// WA: picks the branch by a cell's score, so the 30 after 25 branches like the outer 30.
// 칸의 점수로 갈림길을 정해서, 25 다음의 30에서도 바깥 길의 30처럼 갈라집니다.
#include <cstdio>

const int END = 21;
const int SCORE[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                     34, 36, 38, 40, 0,  13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int next[33], roll[10], token[4], best;

void search(int turn, int total) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = token[i], s = SCORE[from];
        if (from == END) continue;
        int to = s == 10 ? 22 : s == 20 ? 25 : s == 30 ? 27 : next[from];
        for (int step = 1; step < roll[turn]; step++) to = next[to];
        bool taken = false;
        for (int j = 0; j < 4; j++) taken |= j != i && to != END && token[j] == to;
        if (taken) continue;
        token[i] = to;
        search(turn + 1, total + SCORE[to]);
        token[i] = from;
    }
}

int main() {
    for (int i = 0; i < 33; i++) next[i] = i + 1;
    next[END] = END, next[24] = next[26] = 30, next[32] = 20;
    for (int i = 0; i < 10; i++) scanf("%d", &roll[i]);
    search(0, 0);
    printf("%d\n", best);
}
