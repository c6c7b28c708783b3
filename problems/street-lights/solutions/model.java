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

    static int length;
    static List<Integer> place = new ArrayList<>();
    static TreeSet<Integer> shelters = new TreeSet<>();
    static PriorityQueue<int[]> gaps =
            new PriorityQueue<>((p, r) -> p[2] != r[2] ? r[2] - p[2] : p[0] - r[0]);

    static void join(Integer a, Integer b) {
        if (a != null && b != null) gaps.add(new int[] {a, b, b - a});
    }

    static void add(int x) {
        join(shelters.lower(x), x);
        join(x, shelters.higher(x));
        shelters.add(x);
        place.add(x);
    }

    static void init(int n, int m, int[] places) {
        length = n;
        for (int x : places) add(x);
    }

    static int[] widest() {
        for (; ; gaps.poll()) {
            int[] gap = gaps.peek();
            if (shelters.contains(gap[0]) && Objects.equals(shelters.higher(gap[0]), gap[1])) return gap;
        }
    }

    static void build() {
        int[] gap = widest();
        add((gap[0] + gap[1] + 1) / 2);
    }

    static void demolish(int i) {
        int x = place.get(i - 1);
        shelters.remove(x);
        join(shelters.lower(x), shelters.higher(x));
    }

    static int worst() {
        return Math.max(widest()[2], 2 * Math.max(shelters.first() - 1, length - shelters.last()));
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int m = nextInt();
        int[] places = new int[m];
        for (int i = 0; i < m; i++) {
            places[i] = nextInt();
        }
        init(n, m, places);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                build();
            } else if (command.equals("300")) {
                int i = nextInt();
                demolish(i);
            } else if (command.equals("400")) {
                out.append(worst()).append('\n');
            }
        }
        System.out.print(out);
    }
}
