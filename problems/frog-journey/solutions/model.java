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

    static int n;
    static int[][] to = new int[12500][9], cost = new int[12500][9];
    static int[] count = new int[12500];

    static void add(int state, int other, int seconds) {
        to[state][count[state]] = other;
        cost[state][count[state]++] = seconds;
    }

    static int quickest(int start, int goal) {
        int[] best = new int[n * n * 5];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[start * 5] = 0;
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        heap.add(start * 5);
        while (!heap.isEmpty()) {
            int time = heap.peek() / 12500, state = heap.poll() % 12500;
            if (state / 5 == goal) return time;
            for (int i = 0; time == best[state] && i < count[state]; i++) {
                int other = to[state][i], then = time + cost[state][i];
                if (then < best[other]) heap.add((best[other] = then) * 12500 + other);
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        char[][] lot = new char[n][];
        for (int r = 0; r < n; r++) lot[r] = next().toCharArray();
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        for (int state = 0; state < n * n * 5; state++) {
            int k = state % 5 + 1;
            for (int d = 0; d < 4; d++) {
                int r = state / 5 / n, c = state / 5 % n, far = 0;
                for (; far < k; far++) {
                    r += dr[d];
                    c += dc[d];
                    if (Math.min(r, c) < 0 || Math.max(r, c) >= n || lot[r][c] == '#') break;
                }
                if (far == k && lot[r][c] == '.') add(state, (r * n + c) * 5 + k - 1, 1);
            }
            for (int less = 1; less < k; less++) add(state, state - less, 1);
            if (k < 5) add(state, state + 1, (k + 1) * (k + 1));
        }
        for (int q = nextInt(); q > 0; q--) {
            int start = (nextInt() - 1) * n + nextInt() - 1, goal = (nextInt() - 1) * n + nextInt() - 1;
            System.out.println(quickest(start, goal));
        }
    }
}
