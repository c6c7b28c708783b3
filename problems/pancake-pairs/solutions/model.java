// Linked lists whose two links have no fixed direction, each between two end nodes.
// 두 링크에 방향이 정해져 있지 않은 연결 리스트이며, 양 끝에 더미 노드가 있습니다.
import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static Node[] top, bottom;

    static class Node {
        int id, kind;
        boolean here;
        Node p, q;

        Node past(Node from) { return p == from ? q : p; }

        void relink(Node from, Node to) { if (p == from) p = to; else q = to; }
    }

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void clear(int a) { top[a].p = bottom[a]; bottom[a].p = top[a]; }

    // u gives up its neighbour fromU, and v gives up fromV. Equal fillings are packed outwards.
    // u는 fromU와, v는 fromV와 떨어져 서로 이어집니다. 소가 같으면 바깥쪽으로 포장해 나갑니다.
    static int join(Node u, Node fromU, Node v, Node fromV, boolean pack) {
        int pairs = 0;
        while (pack && u.kind > 0 && u.kind == v.kind) {
            u.here = v.here = false;
            Node nextU = u.past(fromU), nextV = v.past(fromV);
            fromU = u; fromV = v; u = nextU; v = nextV;
            pairs++;
        }
        u.relink(fromU, v);
        v.relink(fromV, u);
        return pairs;
    }

    static int pull(Node x) {
        x.here = false;
        return join(x.p, x, x.q, x, true);
    }

    static int put(Node x, int b, boolean pack) {
        Node end = top[b], below = end.p;
        x.here = true; x.p = end; x.q = null; end.p = x;
        return join(below, end, x, null, pack);
    }

    static int move(int a, int b, boolean flip) {
        if (flip) { Node end = top[a]; top[a] = bottom[a]; bottom[a] = end; }
        if (a == b) return 0;
        Node lid = top[b];
        int pairs = join(lid.p, lid, bottom[a].p, bottom[a], true);
        top[b] = top[a];
        top[a] = lid;
        clear(a);
        return pairs;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), q = next();
        top = new Node[m + 1];
        bottom = new Node[m + 1];
        for (int a = 1; a <= m; a++) { top[a] = new Node(); bottom[a] = new Node(); clear(a); }
        Node[] cake = new Node[n + 1];
        for (int x = 1; x <= n; x++) { cake[x] = new Node(); cake[x].id = x; cake[x].kind = next(); }
        for (int x = 1; x <= n; x++) put(cake[x], next(), false);
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            int code = next(), a = next();
            if (code <= 200) out.append(move(a, next(), code == 100));
            else if (code == 300) out.append(cake[a].here ? pull(cake[a]) : -1);
            else if (code == 400) out.append((cake[a].here ? pull(cake[a]) : 0) + put(cake[a], next(), true));
            else if (top[a].p == bottom[a]) out.append(-1);
            else out.append(top[a].p.id).append(' ').append(bottom[a].p.id);
            out.append('\n');
        }
        System.out.print(out);
    }
}
