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

    static class Hopper {
        int tag, stride, jumps, r = 1, c = 1;
        long own;

        long place() {
            return (r + c) * 1000000L + r;
        }
    }

    static int rows, columns;
    static long shared;
    static Map<Integer, Hopper> hoppers = new HashMap<>();
    static Comparator<Hopper> byPlace =
            (a, b) -> a.place() != b.place() ? Long.compare(a.place(), b.place()) : a.tag - b.tag;
    static PriorityQueue<Hopper> order =
            new PriorityQueue<>((a, b) -> a.jumps != b.jumps ? a.jumps - b.jumps : byPlace.compare(a, b));

    static void init(int n, int m, int p, int[] tag, int[] stride) {
        rows = n;
        columns = m;
        for (int i = 0; i < p; i++) {
            Hopper each = new Hopper();
            each.stride = stride[i];
            hoppers.put(each.tag = tag[i], each);
            order.add(each);
        }
    }

    static int furthest(int place, int stride, int length) {
        int circle = 2 * (length - 1);
        int up = (place - 1 + stride) % circle, down = Math.floorMod(place - 1 - stride, circle);
        return Math.max(Math.min(up, circle - up), Math.min(down, circle - down)) + 1;
    }

    static void race(int k, int s) {
        List<Hopper> jumped = new ArrayList<>();
        while (k-- > 0) {
            Hopper one = order.poll();
            int y = furthest(one.r, one.stride, rows), x = furthest(one.c, one.stride, columns);
            if (y + one.c > one.r + x || (y + one.c == one.r + x && y > one.r)) one.r = y;
            else one.c = x;
            one.jumps++;
            shared += one.r + one.c;
            one.own -= one.r + one.c;
            order.add(one);
            jumped.add(one);
        }
        Collections.max(jumped, byPlace).own += s;
    }

    static void feed(int i, int f) {
        hoppers.get(i).stride *= f;
    }

    static long best() {
        long most = Long.MIN_VALUE;
        for (Hopper each : order) most = Math.max(most, each.own);
        return shared + most;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int m = nextInt();
        int p = nextInt();
        int[] tag = new int[p];
        int[] stride = new int[p];
        for (int i = 0; i < p; i++) {
            tag[i] = nextInt();
            stride[i] = nextInt();
        }
        init(n, m, p, tag, stride);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int k = nextInt();
                int s = nextInt();
                race(k, s);
            } else if (command.equals("300")) {
                int i = nextInt();
                int f = nextInt();
                feed(i, f);
            } else if (command.equals("400")) {
                out.append(best()).append('\n');
            }
        }
        System.out.print(out);
    }
}
