// WA: floods every low cell, even one that the sea cannot reach.
// 바닷물이 닿지 못하는 칸까지, 수위보다 낮은 칸을 모두 잠기게 합니다.
import java.util.*;

class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static int n, m;
    static int[][] height = new int[17][17], food = new int[17][17];
    static List<Crab> crabs = new ArrayList<>();

    static class Crab { int r, c, d, w; boolean pushed; }

    static boolean inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= m; }

    static Crab at(int r, int c) {
        for (Crab x : crabs) if (x.r == r && x.c == c) return x;
        return null;
    }

    static boolean[][] flood(int level) {
        boolean[][] wet = new boolean[17][17];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) {
            if (height[r][c] >= level) continue;
            wet[r][c] = true;
            food[r][c] += level - height[r][c];
        }
        return wet;
    }

    static void walk(Crab me) {
        List<Crab> best = null;
        int bestScore = -1, way = 0;
        for (int turn = 1; turn <= 3; turn += 2) {
            int d = (me.d + turn) % 4, r = me.r + DR[d], c = me.c + DC[d], load = 0;
            if (height[r][c] - height[me.r][me.c] > 2) continue;
            int score = food[r][c] * 100;
            List<Crab> line = new ArrayList<>();
            for (Crab x; (x = at(r, c)) != null; r += DR[d], c += DC[d]) {
                line.add(x);
                load += x.w;
                score++;
            }
            if (inside(r, c) && load <= me.w && score > bestScore) {
                best = line; bestScore = score; way = d;
            }
        }
        if (best == null) return;
        for (Crab x : best) { x.pushed = true; x.d = way ^ 2; }
        best.add(me);
        for (Crab x : best) { x.r += DR[way]; x.c += DC[way]; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt(), t = in.nextInt();
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) height[r][c] = in.nextInt();
        while (k-- > 0) {
            Crab x = new Crab();
            x.r = in.nextInt(); x.c = in.nextInt(); x.d = in.nextInt() - 1; x.w = in.nextInt();
            crabs.add(x);
        }
        while (t-- > 0) {
            boolean[][] wet = flood(in.nextInt());
            List<Crab> order = new ArrayList<>(crabs), diggers = new ArrayList<>();
            order.sort((a, b) -> b.w - a.w);
            for (Crab x : order) if (!x.pushed) walk(x);
            for (Crab x : crabs) {
                x.pushed = false;
                int meal = Math.min(5, food[x.r][x.c]);
                if (wet[x.r][x.c]) x.w = Math.max(1, x.w - 1);
                else if (meal > 0) { x.w += meal; food[x.r][x.c] -= meal; }
                else if (height[x.r][x.c] > 0) diggers.add(x);
                else x.d = (x.d + 1) % 4;
            }
            for (Crab x : diggers) {
                height[x.r][x.c]--;
                height[x.r - DR[x.d]][x.c - DC[x.d]]++;
                x.d = (x.d + 1) % 4;
            }
        }
        for (Crab x : crabs) System.out.println(x.r + " " + x.c + " " + x.w);
    }
}
