// WA: breaks a tie by the number of different mirrors hit.
// 반사 횟수가 아니라 빛이 닿은 서로 다른 거울의 수로 동점을 가립니다.
import java.util.*;

class Main {
    // The board is one array with a border of zeros; a cell is row * W + column.
    static final int W = 17;
    static final int[] STEP = {-W, 1, W, -1};
    static int n;
    static int[] a = new int[W * W];

    static int ring(int p) {
        return Math.min(Math.min(p / W, p % W), n + 1 - Math.max(p / W, p % W));
    }

    static class Beam {
        List<Integer> lit = new ArrayList<>(), hits = new ArrayList<>();

        Beam(int window) {
            int side = window / n, i = window % n, d = (side + 2) % 4, top = 0;
            int[] first = {W + i + 1, (i + 1) * W + n, n * W + n - i, (n - i) * W + 1};
            for (int p = first[side]; ring(p) > 0; p += STEP[d]) {
                if (a[p] < 0) { hits.add(p); d ^= a[p] == -1 ? 1 : 3; }
                else if (a[p] > top) { lit.add(p); top = a[p]; }
            }
        }

        int score() { return lit.size() * 1000 - new HashSet<>(hits).size(); }
    }

    static void revolve(int depth, int steps) {
        List<Integer> cells = new ArrayList<>();
        int p = depth * W + depth;
        for (int d = 1; d <= 4; d++)
            for (int i = 0; i < n + 1 - 2 * depth; i++, p += STEP[d % 4]) cells.add(p);
        int[] old = a.clone();
        for (int i = 0; i < cells.size(); i++)
            a[cells.get((i + steps) % cells.size())] = old[cells.get(i)];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int h = in.nextInt(), t = in.nextInt(), total = 0, last = -1;
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) a[r * W + c] = in.nextInt();
        while (t-- > 0) {
            Beam best = null;
            int banned = last;
            for (int w = 0; w < 4 * n; w++) {
                if (w == banned) continue;
                Beam b = new Beam(w);
                if (best == null || b.score() > best.score()) { best = b; last = w; }
            }
            for (int p : best.lit) {
                if (++a[p] < h) continue;
                for (int s : STEP) if (ring(p + s) > 0 && a[p + s] == 0) a[p + s] = 1;
                a[p] = 0;
                total++;
            }
            int[] old = a.clone();
            for (int p = 0; p < W * W; p++) {
                if (a[p] < 0 && best.hits.contains(p)) a[p] = -3 - a[p];
                if (a[p] <= 0 || best.lit.contains(p)) continue;
                int taller = 0;
                for (int s : STEP) if (old[p + s] > old[p]) taller++;
                if (taller >= 2) a[p]--;
            }
            int count = best.lit.size();
            if (count > 0) revolve(ring(best.lit.get(count - 1)), count);
        }
        StringBuilder out = new StringBuilder().append(total).append('\n');
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) out.append(a[r * W + c]).append(c == n ? '\n' : ' ');
        System.out.print(out);
    }
}
