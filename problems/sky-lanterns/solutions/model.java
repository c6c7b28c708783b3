// Two heaps for each zone and one of the zones' leaders, all with lazy deletion.
// 구역마다 힙 두 개, 구역별 최고의 힙 하나를 두고 모두 지연 삭제합니다.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static Entry[] now;
    static Zone[] zones;
    static PriorityQueue<Entry> best = new PriorityQueue<>();

    // Ordered from the highest down. An entry of a zone is true while it is its lantern's `now`.
    // 높은 것부터 정렬됩니다. 구역의 항목은 그 풍등의 now와 같은 동안만 유효합니다.
    static class Entry implements Comparable<Entry> {
        final int x, z;
        final long key;

        Entry(int x, int z, long key) { this.x = x; this.z = z; this.key = key; }

        public int compareTo(Entry o) { return key != o.key ? Long.compare(o.key, key) : x - o.x; }
    }

    static class Zone {
        long lift;
        PriorityQueue<Entry> high = new PriorityQueue<>(1);
        PriorityQueue<Entry> low = new PriorityQueue<>(1, Collections.reverseOrder());
    }

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static long height(int x) { return now[x] == null ? -1 : now[x].key + zones[now[x].z].lift; }

    static Entry top(PriorityQueue<Entry> heap) {
        while (!heap.isEmpty() && now[heap.peek().x] != heap.peek()) heap.poll();
        return heap.peek();
    }

    static void publish(int z) {
        Entry e = top(zones[z].high);
        if (e != null) best.add(new Entry(e.x, z, height(e.x)));
    }

    static void place(int x, int z, long h) {
        Entry old = now[x];
        now[x] = h > 0 ? new Entry(x, z, h - zones[z].lift) : null;
        if (h > 0) {
            zones[z].high.add(now[x]);
            zones[z].low.add(now[x]);
            if (zones[z].high.peek() == now[x]) publish(z);
        }
        if (old != null) publish(old.z);
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), q = next();
        now = new Entry[n + 1];
        zones = new Zone[m + 1];
        for (int z = 1; z <= m; z++) zones[z] = new Zone();
        int[] start = new int[n + 1];
        for (int x = 1; x <= n; x++) start[x] = next();
        for (int x = 1; x <= n; x++) place(x, start[x], next());
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            int code = next();
            if (code == 100) {
                place(next(), next(), next());
                continue;
            } else if (code == 200) {
                int z = next(), landed = 0;
                zones[z].lift += next();
                for (Entry e; (e = top(zones[z].low)) != null && height(e.x) <= 0; landed++)
                    now[e.x] = null;
                publish(z);
                out.append(landed);
            } else if (code == 300) {
                int x = next();
                out.append(height(x));
                place(x, 0, 0);
            } else if (code == 400) {
                Entry e = best.poll();
                while (e != null && height(e.x) != e.key) e = best.poll();
                if (e == null) out.append(-1);
                else {
                    out.append(e.x).append(' ').append(e.key);
                    place(e.x, now[e.x].z, e.key / 2);
                }
            } else {
                int z = next();
                Entry e = top(zones[z].low);
                out.append(e == null ? -1 : e.x);
                if (e != null) place(e.x, z % m + 1, height(e.x));
            }
            out.append('\n');
        }
        System.out.print(out);
    }
}
