// RE: adds n only once before the remainder, so a fast fireball gets a negative index.
// 나머지를 구하기 전에 n을 한 번만 더해, 빠른 파이어볼의 인덱스가 음수가 됩니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1}, DC = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        List<int[]> balls = new ArrayList<>();
        while (m-- > 0)
            balls.add(new int[] {in.nextInt() - 1, in.nextInt() - 1, in.nextInt(), in.nextInt(), in.nextInt()});
        while (k-- > 0) {
            int[][][] sums = new int[n][n][];  // count, mass, speed, odd directions
            for (int[] b : balls) {
                b[0] = (b[0] + DR[b[4]] * b[3] + n) % n;
                b[1] = (b[1] + DC[b[4]] * b[3] + n) % n;
                if (sums[b[0]][b[1]] == null) sums[b[0]][b[1]] = new int[4];
                int[] s = sums[b[0]][b[1]];
                s[0]++;
                s[1] += b[2];
                s[2] += b[3];
                s[3] += b[4] % 2;
            }
            List<int[]> next = new ArrayList<>();
            for (int[] b : balls) {
                int[] s = sums[b[0]][b[1]];
                if (s == null) continue;
                sums[b[0]][b[1]] = null;
                if (s[0] == 1) next.add(b);
                else if (s[1] >= 5)
                    for (int d = s[3] % s[0] == 0 ? 0 : 1; d < 8; d += 2)
                        next.add(new int[] {b[0], b[1], s[1] / 5, s[2] / s[0], d});
            }
            balls = next;
        }
        int total = 0;
        for (int[] b : balls) total += b[2];
        System.out.println(total);
    }
}
