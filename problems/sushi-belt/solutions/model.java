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

    static class Traveller {
        int number, spot = -1, wants;
        List<Integer> early = new ArrayList<>();
    }

    static long ring, people, bags;
    static Map<String, Traveller> travellers = new HashMap<>();
    static List<Traveller> arrived = new ArrayList<>();
    static PriorityQueue<long[]> pickups = new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));

    static void init(int w) {
        ring = w;
    }

    static void plan(long t, int origin, Traveller owner) {
        pickups.add(new long[] {t + Math.floorMod(owner.spot - t - origin, ring), owner.number});
    }

    static void load(int t, int x, String name) {
        Traveller owner = travellers.computeIfAbsent(name, key -> new Traveller());
        bags++;
        if (owner.spot < 0) owner.early.add(x - t);
        else plan(t, x - t, owner);
    }

    static void arrive(int t, int x, String name, int n) {
        Traveller owner = travellers.computeIfAbsent(name, key -> new Traveller());
        owner.number = arrived.size();
        owner.spot = x;
        owner.wants = n;
        arrived.add(owner);
        people++;
        for (int origin : owner.early) plan(t, origin, owner);
    }

    static long[] census(int t) {
        for (; !pickups.isEmpty() && pickups.peek()[0] <= t; bags--)
            if (--arrived.get((int) pickups.poll()[1]).wants == 0) people--;
        return new long[] {people, bags};
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int w = nextInt();
        int q = nextInt();
        init(w);
        for (int left = q; left > 0; left--) {
            String command = next();
            if (command.equals("100")) {
                int t = nextInt();
                int x = nextInt();
                String name = next();
                load(t, x, name);
            } else if (command.equals("200")) {
                int t = nextInt();
                int x = nextInt();
                String name = next();
                int n = nextInt();
                arrive(t, x, name, n);
            } else if (command.equals("300")) {
                int t = nextInt();
                for (long value : census(t)) out.append(value).append(' ');
                out.append('\n');
            }
        }
        System.out.print(out);
    }
}
