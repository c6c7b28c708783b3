// WA: does not reverse the back face's strip when the left face turns.
// 왼쪽 면을 돌릴 때 뒷면의 스티커 세 개의 순서를 뒤집지 않습니다.
#include <cstdio>
#include <cstring>

const char NAMES[] = "UDFBLR", COLOURS[] = "wyrogb";
const char *RING[6][4] = {
    {"F012", "L012", "B012", "R012"}, {"F678", "R678", "B678", "L678"},
    {"U678", "R036", "D210", "L852"}, {"U210", "L036", "D678", "R852"},
    {"U036", "F036", "D036", "B258"}, {"U258", "B630", "D258", "F258"},
};
char cube[6][9], old[6][9];

int face(char name) { return strchr(NAMES, name) - NAMES; }

void clockwise(int f) {
    memcpy(old, cube, sizeof cube);
    for (int i = 0; i < 9; i++) cube[f][i] = old[f][(2 - i % 3) * 3 + i / 3];
    for (int s = 0; s < 4; s++) {
        const char *from = RING[f][s], *to = RING[f][(s + 1) % 4];
        for (int i = 1; i <= 3; i++)
            cube[face(to[0])][to[i] - '0'] = old[face(from[0])][from[i] - '0'];
    }
}

int main() {
    int t, n;
    char move[3];
    scanf("%d", &t);
    while (t-- && scanf("%d", &n) == 1) {
        for (int f = 0; f < 6; f++) memset(cube[f], COLOURS[f], 9);
        while (n-- && scanf("%2s", move) == 1)
            for (int i = move[1] == '+' ? 1 : 3; i; i--) clockwise(face(move[0]));
        printf("%.3s\n%.3s\n%.3s\n", cube[0], cube[0] + 3, cube[0] + 6);
    }
}
