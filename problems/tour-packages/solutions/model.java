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

    static List<List<int[]>> ways = new ArrayList<>();
    static int[] cost = new int[2000];
    static Map<Integer, int[]> orders = new HashMap<>();
    static Comparator<int[]> least = (a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1];
    static PriorityQueue<int[]> heap = new PriorityQueue<>(least);

    static void consider(int i, int[] order) {
        if (cost[order[1]] <= order[0]) heap.add(new int[] {cost[order[1]] - order[0], i});
    }

    static void offer(int i, int p, int d) {
        orders.put(i, new int[] {p, d});
        consider(i, orders.get(i));
    }

    static void relocate(int s) {
        Arrays.fill(cost, Integer.MAX_VALUE);
        PriorityQueue<int[]> reached = new PriorityQueue<>(least);
        for (reached.add(new int[] {0, s}); !reached.isEmpty(); ) {
            int[] top = reached.poll();
            if (cost[top[1]] != Integer.MAX_VALUE) continue;
            cost[top[1]] = top[0];
            for (int[] way : ways.get(top[1])) reached.add(new int[] {top[0] + way[1], way[0]});
        }
        heap.clear();
        orders.forEach(Main::consider);
    }

    static void init(int n, int m, int[] u, int[] v, int[] w) {
        for (int i = 0; i < n; i++) ways.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            ways.get(u[i]).add(new int[] {v[i], w[i]});
            ways.get(v[i]).add(new int[] {u[i], w[i]});
        }
        relocate(0);
    }

    static void cancel(int i) {
        orders.remove(i);
    }

    static int deliver() {
        while (!heap.isEmpty()) {
            int i = heap.poll()[1];
            if (orders.remove(i) != null) return i;
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int m = nextInt();
        int[] u = new int[m];
        int[] v = new int[m];
        int[] w = new int[m];
        for (int i = 0; i < m; i++) {
            u[i] = nextInt();
            v[i] = nextInt();
            w[i] = nextInt();
        }
        init(n, m, u, v, w);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int i = nextInt();
                int p = nextInt();
                int d = nextInt();
                offer(i, p, d);
            } else if (command.equals("300")) {
                int i = nextInt();
                cancel(i);
            } else if (command.equals("400")) {
                out.append(deliver()).append('\n');
            } else if (command.equals("500")) {
                int s = nextInt();
                relocate(s);
            }
        }
        System.out.print(out);
    }
}
