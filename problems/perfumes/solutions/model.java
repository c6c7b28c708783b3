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

    static Map<Integer, Integer> held = new HashMap<>();
    static int last;

    static void issue(int v) {
        held.put(++last, v);
    }

    static void init(int n, int[] stamps) {
        for (int v : stamps) issue(v);
    }

    static int withdraw(int i) {
        return held.containsKey(i) ? held.remove(i) : -1;
    }

    static int fewest(int k) {
        int[] best = new int[k + 1];
        Arrays.fill(best, 1, k + 1, 9999);
        for (int v : held.values())
            for (int sum = v; sum <= k; sum++) best[sum] = Math.min(best[sum], best[sum - v] + 1);
        return best[k] < 9999 ? best[k] : -1;
    }

    static long triples(int k) {
        int[] values = held.values().stream().mapToInt(v -> v).toArray(), atLeast = new int[3002];
        for (int v : values) atLeast[v]++;
        for (int v = 3000; v >= 0; v--) atLeast[v] += atLeast[v + 1];
        long rows = 0;
        for (int a : values)
            for (int b : values) rows += atLeast[Math.max(0, k - a - b)];
        return rows;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int[] stamps = new int[n];
        for (int i = 0; i < n; i++) {
            stamps[i] = nextInt();
        }
        init(n, stamps);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("2")) {
                int v = nextInt();
                issue(v);
            } else if (command.equals("3")) {
                int i = nextInt();
                out.append(withdraw(i)).append('\n');
            } else if (command.equals("4")) {
                int k = nextInt();
                out.append(fewest(k)).append('\n');
            } else if (command.equals("5")) {
                int k = nextInt();
                out.append(triples(k)).append('\n');
            }
        }
        System.out.print(out);
    }
}
