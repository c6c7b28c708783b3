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

    static int[] parent = new int[100001], room = new int[100001], stamp = new int[100001];
    static int[] pieces = new int[20000], newest = new int[100001], mask = new int[100001];
    static int count, now;

    static void init() {
        room[0] = 101;
    }

    static void paint(int i, int c) {
        stamp[i] = ++now * 8 + c;
    }

    static void hang(int i, int p, int c, int h) {
        p = Math.max(p, 0);
        if (room[p] == 1) return;
        parent[i] = p;
        room[i] = Math.min(h, room[p] - 1);
        pieces[count++] = i;
        paint(i, c);
    }

    static int colour(int i) {
        int best = 0;
        for (; i > 0; i = parent[i]) best = Math.max(best, stamp[i]);
        return best % 8;
    }

    static int score() {
        for (int at = 0; at < count; at++) {
            int i = pieces[at];
            newest[i] = Math.max(stamp[i], newest[parent[i]]);
            mask[i] = 1 << newest[i] % 8;
        }
        int total = 0;
        for (int at = count - 1; at >= 0; at--) {
            int i = pieces[at], kinds = Integer.bitCount(mask[i]);
            total += kinds * kinds;
            mask[parent[i]] |= mask[i];
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        init();
        for (int left = q; left > 0; left--) {
            String command = next();
            if (command.equals("100")) {
                int i = nextInt();
                int p = nextInt();
                int c = nextInt();
                int h = nextInt();
                hang(i, p, c, h);
            } else if (command.equals("200")) {
                int i = nextInt();
                int c = nextInt();
                paint(i, c);
            } else if (command.equals("300")) {
                int i = nextInt();
                out.append(colour(i)).append('\n');
            } else if (command.equals("400")) {
                out.append(score()).append('\n');
            }
        }
        System.out.print(out);
    }
}
