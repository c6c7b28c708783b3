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

    // Node M + a is the marker of siding a.
    // M + a번 노드는 a번 선로의 표지입니다.
    static final int M = 100000;
    static int[] after = new int[2 * M + 1], before = new int[2 * M + 1], wagons = new int[M + 1];

    static void join(int x, int y) {
        after[x] = y;
        before[y] = x;
    }

    static int number(int x) {
        return x > M ? -1 : x;
    }

    static int carry(int first, int last, int count, int a, int b) {
        if (count == 0) return wagons[b];
        join(before[first], after[last]);
        join(last, after[M + b]);
        join(M + b, first);
        wagons[a] -= count;
        return wagons[b] += count;
    }

    static void init(int n, int m, int[] sidings) {
        for (int a = 1; a <= n; a++) join(M + a, M + a);
        for (int x = 1; x <= m; x++) {
            int a = sidings[x - 1];
            join(before[M + a], x);
            join(x, M + a);
            wagons[a]++;
        }
    }

    static int shunt(int a, int b) {
        return carry(after[M + a], before[M + a], wagons[a], a, b);
    }

    static int trade(int a, int b) {
        int x = after[M + a], y = after[M + b];
        carry(x, x, x <= M ? 1 : 0, a, b);
        carry(y, y, y <= M ? 1 : 0, b, a);
        return wagons[b];
    }

    static int halve(int a, int b) {
        int last = M + a;
        for (int i = 0; i < wagons[a] / 2; i++) last = after[last];
        return carry(after[M + a], last, wagons[a] / 2, a, b);
    }

    static int wagon(int x) {
        return number(before[x]) + 2 * number(after[x]);
    }

    static int siding(int a) {
        return number(after[M + a]) + 2 * number(before[M + a]) + 3 * wagons[a];
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int m = nextInt();
        int[] sidings = new int[m];
        for (int i = 0; i < m; i++) {
            sidings[i] = nextInt();
        }
        init(n, m, sidings);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int a = nextInt();
                int b = nextInt();
                out.append(shunt(a, b)).append('\n');
            } else if (command.equals("300")) {
                int a = nextInt();
                int b = nextInt();
                out.append(trade(a, b)).append('\n');
            } else if (command.equals("400")) {
                int a = nextInt();
                int b = nextInt();
                out.append(halve(a, b)).append('\n');
            } else if (command.equals("500")) {
                int x = nextInt();
                out.append(wagon(x)).append('\n');
            } else if (command.equals("600")) {
                int a = nextInt();
                out.append(siding(a)).append('\n');
            }
        }
        System.out.print(out);
    }
}
