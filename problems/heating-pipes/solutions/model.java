// Dijkstra's algorithm from each change, visiting only the houses that get warmer.
// 바뀐 곳에서 다익스트라를 이어 돌리며, 더 따뜻해지는 집만 방문합니다.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static int[] warmth, head, link, to, loss, atLeast = new int[21];
    static boolean[] pump;
    static int edges;
    // An offer is -(heat << 16 | house), so the hottest comes first.
    // 가장 뜨거운 것이 먼저 나오도록 -(온도 << 16 | 집)을 담습니다.
    static PriorityQueue<Integer> offers = new PriorityQueue<>();

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void offer(int a, int e) {
        int heat = warmth[a] - (pump[a] ? loss[e] / 2 : loss[e]);
        if (heat > warmth[to[e]]) offers.add(-(heat << 16 | to[e]));
    }

    static void connect(int a, int b, int w) {
        edges++;
        to[edges] = b; loss[edges] = w; link[edges] = head[a]; head[a] = edges;
        offer(a, edges);
    }

    static int spread() {
        int count = 0;
        while (!offers.isEmpty()) {
            int key = -offers.poll(), heat = key >> 16, a = key & 0xffff;
            if (heat <= warmth[a]) continue;
            while (warmth[a] < heat) atLeast[++warmth[a]]++;
            count++;
            for (int e = head[a]; e > 0; e = link[e]) offer(a, e);
        }
        return count;
    }

    static int obey(int code, int a) throws IOException {
        if (code == 400) return warmth[a];
        if (code == 500) return atLeast[a];
        if (code == 100) {
            int b = next(), w = next();
            connect(a, b, w);
            connect(b, a, w);
        } else if (code == 200) {
            offers.add(-(next() << 16 | a));
        } else {
            if (pump[a]) return -1;
            pump[a] = true;
            for (int e = head[a]; e > 0; e = link[e]) offer(a, e);
        }
        return spread();
    }

    public static void main(String[] args) throws IOException {
        int n = next(), q = next();
        warmth = new int[n + 1]; head = new int[n + 1]; pump = new boolean[n + 1];
        link = new int[2 * q + 1]; to = new int[2 * q + 1]; loss = new int[2 * q + 1];
        StringBuilder out = new StringBuilder();
        while (q-- > 0) out.append(obey(next(), next())).append('\n');
        System.out.print(out);
    }
}
