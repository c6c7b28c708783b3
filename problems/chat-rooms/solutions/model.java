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

    static int[] parent = new int[100001], reach = new int[100001];
    static int[][] tally = new int[100001][21];
    static boolean[] foggy = new boolean[100001];

    static void pass(int tower, int sign) {
        for (int at = tower, far = 1; at > 0 && !foggy[at]; at = parent[at], far++)
            for (int j = far; j <= 20; j++) tally[parent[at]][j - far] += sign * tally[tower][j];
    }

    static void light(int tower, int sign) {
        for (int left = reach[tower]; left >= 0; left--, tower = parent[tower]) {
            for (int j = 0; j <= left; j++) tally[tower][j] += sign;
            if (tower == 0 || foggy[tower]) break;
        }
    }

    static void init(int n, int[] parents, int[] ranges) {
        System.arraycopy(parents, 0, parent, 1, n);
        for (int i = 1; i <= n; i++) {
            reach[i] = Math.min(20, ranges[i - 1]);
            light(i, 1);
        }
    }

    static void toggle(int c) {
        pass(c, -1);
        foggy[c] = !foggy[c];
        pass(c, 1);
    }

    static void stoke(int c, int x) {
        light(c, -1);
        reach[c] = Math.min(20, x);
        light(c, 1);
    }

    static void exchange(int a, int b) {
        pass(a, -1);
        pass(b, -1);
        int old = parent[a];
        parent[a] = parent[b];
        parent[b] = old;
        pass(a, 1);
        pass(b, 1);
    }

    static int heard(int c) {
        return tally[c][0] - 1;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int n = nextInt();
        int q = nextInt();
        next();
        int[] parents = new int[n];
        for (int i = 0; i < n; i++) {
            parents[i] = nextInt();
        }
        int[] ranges = new int[n];
        for (int i = 0; i < n; i++) {
            ranges[i] = nextInt();
        }
        init(n, parents, ranges);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int c = nextInt();
                toggle(c);
            } else if (command.equals("300")) {
                int c = nextInt();
                int x = nextInt();
                stoke(c, x);
            } else if (command.equals("400")) {
                int a = nextInt();
                int b = nextInt();
                exchange(a, b);
            } else if (command.equals("500")) {
                int c = nextInt();
                out.append(heard(c)).append('\n');
            }
        }
        System.out.print(out);
    }
}
