// Linked lists whose two links have no fixed direction, each between two end nodes.
// 두 링크에 방향이 정해져 있지 않은 연결 리스트이며, 양 끝에 더미 노드가 있습니다.
#include <cstdio>
#include <utility>

const int NODES = 400001, PLATES = 100001;
int n, m, q, kind[NODES], side[NODES][2], top[PLATES], bottom[PLATES];
bool here[NODES];

// u's link that points at v, and u's neighbour on the other side.
// u에서 v를 가리키는 링크와, 그 반대쪽 이웃입니다.
int &toward(int u, int v) { return side[u][side[u][0] != v]; }
int away(int u, int v) { return side[u][side[u][0] == v]; }
void clear(int a) { side[top[a]][0] = bottom[a], side[bottom[a]][0] = top[a]; }

// u gives up its neighbour pu, and v gives up pv. Equal fillings are packed outwards.
// u는 이웃 pu와, v는 pv와 떨어져 서로 이어집니다. 소가 같으면 바깥쪽으로 포장해 나갑니다.
int join(int u, int pu, int v, int pv, bool pack) {
    int pairs = 0;
    for (; pack && kind[u] && kind[u] == kind[v]; pairs++) {
        here[u] = here[v] = false;
        int nu = away(u, pu), nv = away(v, pv);
        pu = u, pv = v, u = nu, v = nv;
    }
    toward(u, pu) = v, toward(v, pv) = u;
    return pairs;
}

int pull(int x) {
    here[x] = false;
    return join(side[x][0], x, side[x][1], x, true);
}

int put(int x, int b, bool pack) {
    int end = top[b], u = side[end][0];
    here[x] = true, side[x][0] = end, side[x][1] = 0, side[end][0] = x;
    return join(u, end, x, 0, pack);
}

int slide(int a, int b) {
    if (a == b) return 0;
    int pairs = join(side[top[b]][0], top[b], side[bottom[a]][0], bottom[a], true);
    std::swap(top[a], top[b]);
    clear(a);
    return pairs;
}

int main() {
    scanf("%d %d %d", &n, &m, &q);
    for (int a = 1; a <= m; a++) bottom[a] = n + a, top[a] = n + m + a, clear(a);
    for (int x = 1; x <= n; x++) scanf("%d", &kind[x]);
    for (int x = 1, a; x <= n; x++) scanf("%d", &a), put(x, a, false);
    for (int code, a, b; q-- && scanf("%d %d", &code, &a) == 2;) {
        if (code <= 200) {
            scanf("%d", &b);
            if (code == 100) std::swap(top[a], bottom[a]);
            printf("%d\n", slide(a, b));
        } else if (code == 300) {
            printf("%d\n", here[a] ? pull(a) : -1);
        } else if (code == 400) {
            scanf("%d", &b);
            int pairs = here[a] ? pull(a) : 0;
            printf("%d\n", pairs + put(a, b, true));
        } else if (side[top[a]][0] > n) {
            puts("-1");
        } else {
            printf("%d %d\n", side[top[a]][0], side[bottom[a]][0]);
        }
    }
}
