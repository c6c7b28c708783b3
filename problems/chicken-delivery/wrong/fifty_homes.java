// RE: makes room for 50 homes, although there may be 100.
// 집이 100개까지 있을 수 있는데 50개만큼만 공간을 잡습니다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), homes = 0, shops = 0;
        int[][] home = new int[50][], shop = new int[13][];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int cell = in.nextInt();
                if (cell == 1) home[homes++] = new int[] {r, c};
                if (cell == 2) shop[shops++] = new int[] {r, c};
            }
        int best = Integer.MAX_VALUE;
        for (int mask = 1; mask < 1 << shops; mask++) {
            if (Integer.bitCount(mask) != m) continue;
            int total = 0;
            for (int h = 0; h < homes; h++) {
                int nearest = Integer.MAX_VALUE;
                for (int s = 0; s < shops; s++) {
                    int d = Math.abs(home[h][0] - shop[s][0]) + Math.abs(home[h][1] - shop[s][1]);
                    if ((mask >> s & 1) == 1) nearest = Math.min(nearest, d);
                }
                total += nearest;
            }
            best = Math.min(best, total);
        }
        System.out.println(best);
    }
}
