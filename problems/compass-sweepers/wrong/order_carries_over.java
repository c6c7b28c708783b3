// WA: re-sorts last turn's order, so equal scores are not taken by number.
// 지난 턴의 순서를 다시 정렬해, 점수가 같은 로봇이 번호순으로 행동하지 않습니다.
import java.util.*;

class Main {
    static final int[] DR = {0, -1, 0, 1, 0}, DC = {0, 0, 1, 0, -1};
    static int n, m;
    static int[][] a = new int[17][17];
    static List<Robot> robots = new ArrayList<>();

    static class Robot { int pr, pc, br, bc, score; }

    static boolean inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= m; }

    static boolean pinned(int r, int c, Robot except) {
        for (Robot x : robots)
            if (x != except && (x.pr == r && x.pc == c || x.br == r && x.bc == c)) return true;
        return false;
    }

    static int gather(Robot x, int nr, int nc, boolean clear) {
        if (!inside(nr, nc) || pinned(nr, nc, x)) return -1;
        int sum = 0;
        for (int r = Math.min(nr, x.br); r <= Math.max(nr, x.br); r++)
            for (int c = Math.min(nc, x.bc); c <= Math.max(nc, x.bc); c++) {
                if (a[r][c] < 0) return -1;
                if (pinned(r, c, x)) continue;
                sum += a[r][c];
                if (clear) a[r][c] = 0;
            }
        return sum;
    }

    static void act(Robot x) {
        int best = -1, r = x.br, c = x.bc;
        for (int sign = 1; sign >= -1; sign -= 2) {
            int nr = x.pr + sign * (x.bc - x.pc), nc = x.pc - sign * (x.br - x.pr);
            int heap = gather(x, nr, nc, false);
            if (heap > best) { best = heap; r = nr; c = nc; }
        }
        if (best >= 0) a[r][c] = gather(x, r, c, true);
        x.br = x.pr; x.bc = x.pc; x.pr = r; x.pc = c;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt(), p = in.nextInt(), t = in.nextInt();
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) a[r][c] = in.nextInt();
        while (k-- > 0) {
            Robot x = new Robot();
            x.pr = in.nextInt(); x.pc = in.nextInt();
            int d = in.nextInt(), s = in.nextInt();
            x.br = x.pr + DR[d] * s; x.bc = x.pc + DC[d] * s;
            robots.add(x);
        }
        List<Robot> order = new ArrayList<>(robots);
        while (t-- > 0) {
            for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) for (int d = 1; d <= 4; d++)
                if (a[r][c] >= 0 && a[r + DR[d]][c + DC[d]] < 0) a[r][c]++;
            order.sort((x, y) -> x.score - y.score);
            for (Robot x : order) act(x);
            for (Robot x : robots) {
                int heap = a[x.pr][x.pc] + a[x.br][x.bc];
                if (heap >= p) { x.score += heap; a[x.pr][x.pc] = a[x.br][x.bc] = 0; }
            }
            int w = in.nextInt();
            for (int i = 0; i < n * m; i++) {
                int at = w == 2 || w == 3 ? n * m - 1 - i : i;
                int r = at / m + 1, c = at % m + 1, y = r + DR[w], x = c + DC[w];
                if (a[r][c] <= 0 || a[r][c] >= p || pinned(r, c, null)) continue;
                if (inside(y, x)) {
                    if (a[y][x] < 0 || a[y][x] >= a[r][c] || pinned(y, x, null)) continue;
                    a[y][x] += a[r][c];
                }
                a[r][c] = 0;
            }
        }
        StringJoiner scores = new StringJoiner(" ");
        for (Robot x : robots) scores.add(Integer.toString(x.score));
        int left = 0;
        for (int[] row : a) for (int heap : row) left += Math.max(0, heap);
        System.out.println(scores);
        System.out.println(left);
    }
}
