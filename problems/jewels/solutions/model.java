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

    static Map<Integer, int[]> held = new HashMap<>();
    static List<Integer> weights = new ArrayList<>();
    static int last;

    static void collect(int w, int v) {
        held.put(++last, new int[] {w, v});
        weights.add(w);
        Collections.sort(weights);
    }

    static void init(int n, int[] weight, int[] beauty) {
        for (int i = 0; i < n; i++) collect(weight[i], beauty[i]);
    }

    static int give(int i) {
        int[] pebble = held.remove(i);
        if (pebble == null) return -1;
        weights.remove(Integer.valueOf(pebble[0]));
        return pebble[1];
    }

    static int pack(int w) {
        int[] best = new int[w + 1];
        for (int[] each : held.values())
            for (int x = w; x >= each[0]; x--) best[x] = Math.max(best[x], best[x - each[0]] + each[1]);
        return best[w];
    }

    static int alike(int d) {
        int pairs = 0, low = 0;
        for (int at = 0; at < weights.size(); at++) {
            while (weights.get(at) - weights.get(low) > d) low++;
            pairs += at - low;
        }
        return pairs;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int[] weight = new int[n];
        int[] beauty = new int[n];
        for (int i = 0; i < n; i++) {
            weight[i] = nextInt();
            beauty[i] = nextInt();
        }
        init(n, weight, beauty);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("2")) {
                int w = nextInt();
                int v = nextInt();
                collect(w, v);
            } else if (command.equals("3")) {
                int i = nextInt();
                out.append(give(i)).append('\n');
            } else if (command.equals("4")) {
                int w = nextInt();
                out.append(pack(w)).append('\n');
            } else if (command.equals("5")) {
                int d = nextInt();
                out.append(alike(d)).append('\n');
            }
        }
        System.out.print(out);
    }
}
