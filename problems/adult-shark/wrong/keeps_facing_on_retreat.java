// WA: keeps its old facing when it goes back to its own scent.
// 자기 냄새가 있는 칸으로 돌아갈 때 보는 방향을 바꾸지 않습니다.
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        int[] owner = new int[n * n], until = new int[n * n], facing = new int[m + 1];
        TreeMap<Integer, Integer> places = new TreeMap<>();
        for (int cell = 0; cell < n * n; cell++) {
            owner[cell] = in.nextInt();
            if (owner[cell] > 0) {
                until[cell] = k;
                places.put(owner[cell], cell);
            }
        }
        for (int s = 1; s <= m; s++) facing[s] = in.nextInt() - 1;
        int[][][] order = new int[m + 1][4][4];
        for (int s = 1; s <= m; s++)
            for (int i = 0; i < 16; i++) order[s][i / 4][i % 4] = in.nextInt() - 1;
        for (int time = 1; time <= 1000; time++) {
            Map<Integer, Integer> holders = new HashMap<>();
            for (int s : places.keySet()) {
                int free = -1, own = -1;
                for (int d : order[s][facing[s]]) {
                    int r = places.get(s) / n + DR[d], c = places.get(s) % n + DC[d];
                    if (r < 0 || r >= n || c < 0 || c >= n) continue;
                    if (until[r * n + c] < time) {
                        free = r * n + c;
                        facing[s] = d;
                        break;
                    }
                    if (own < 0 && owner[r * n + c] == s) own = r * n + c;
                }
                holders.putIfAbsent(free >= 0 ? free : own, s);
            }
            places.clear();
            for (int cell : holders.keySet()) {
                owner[cell] = holders.get(cell);
                until[cell] = time + k;
                places.put(owner[cell], cell);
            }
            if (places.size() == 1) {
                System.out.println(time);
                return;
            }
        }
        System.out.println(-1);
    }
}
