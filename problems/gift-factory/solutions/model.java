import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(reader.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    // Nodes 1 to 10 are the markers.
    // 1번부터 10번 노드는 표지입니다.
    static int[] after = new int[100011], before = new int[100011], nowIn = new int[11];
    static int[] weight = new int[100011], firstLane = new int[100011];
    static Map<Integer, Integer> nodeOf = new HashMap<>();
    static int lanes;

    static void join(int x, int y) {
        after[x] = y;
        before[y] = x;
    }

    static void insert(int x, int aheadOf) {
        join(before[aheadOf], x);
        join(x, aheadOf);
    }

    static void cut(int x) {
        join(before[x], after[x]);
        after[x] = 0;
    }

    static void init(int n, int m, int[] plates, int[] weights) {
        lanes = m;
        for (int b = 1; b <= m; b++) join(b, nowIn[b] = b);
        for (int i = 0; i < n; i++) {
            nodeOf.put(plates[i], i + 11);
            weight[i + 11] = weights[i];
            insert(i + 11, firstLane[i + 11] = i / (n / m) + 1);
        }
    }

    static long embark(int w) {
        long total = 0;
        for (int b = 1; b <= lanes; b++) {
            int x = after[b];
            if (x <= 10) continue;
            cut(x);
            if (weight[x] <= w) total += weight[x];
            else insert(x, b);
        }
        return total;
    }

    static int leave(int plate) {
        int x = nodeOf.getOrDefault(plate, 0);
        if (after[x] == 0) return -1;
        cut(x);
        return plate;
    }

    static int hurry(int plate) {
        int x = nodeOf.getOrDefault(plate, 0), b = nowIn[firstLane[x]];
        if (after[x] == 0) return -1;
        cut(b);
        insert(b, x);
        return b;
    }

    static int shut(int b) {
        if (after[b] == 0) return -1;
        int to = b % lanes + 1, last = before[b];
        while (after[to] == 0) to = to % lanes + 1;
        join(before[to], b);
        join(last, to);
        cut(b);
        for (int lane = 1; lane <= lanes; lane++) if (nowIn[lane] == b) nowIn[lane] = to;
        return b;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int m = nextInt();
        int[] plates = new int[n];
        for (int i = 0; i < n; i++) {
            plates[i] = nextInt();
        }
        int[] weights = new int[n];
        for (int i = 0; i < n; i++) {
            weights[i] = nextInt();
        }
        init(n, m, plates, weights);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int w = nextInt();
                out.append(embark(w)).append('\n');
            } else if (command.equals("300")) {
                int x = nextInt();
                out.append(leave(x)).append('\n');
            } else if (command.equals("400")) {
                int x = nextInt();
                out.append(hurry(x)).append('\n');
            } else if (command.equals("500")) {
                int b = nextInt();
                out.append(shut(b)).append('\n');
            }
        }
        System.out.print(out);
    }
}
