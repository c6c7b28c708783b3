// RE: adds n only once before taking the remainder, so a long drift gives a negative index.
// 나머지를 구하기 전에 n을 한 번만 더해, 멀리 움직이면 인덱스가 음수가 됩니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 0, -1, -1, -1, 0, 1, 1, 1}, DC = {0, -1, -1, 0, 1, 1, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), total = 0;
        int[][] a = new int[n][n];
        for (int[] row : a) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        List<int[]> clouds = new ArrayList<>();
        for (int i = 0; i < 4; i++) clouds.add(new int[] {n - 1 - i / 2, i % 2});
        while (m-- > 0) {
            int d = in.nextInt(), s = in.nextInt();
            boolean[][] rained = new boolean[n][n];
            for (int[] p : clouds) {
                p[0] = (p[0] + DR[d] * s + n) % n;
                p[1] = (p[1] + DC[d] * s + n) % n;
                a[p[0]][p[1]]++;
                rained[p[0]][p[1]] = true;
            }
            for (int[] p : clouds)
                for (int k = 2; k <= 8; k += 2) {
                    int y = p[0] + DR[k], x = p[1] + DC[k];
                    if (y >= 0 && y < n && x >= 0 && x < n && a[y][x] > 0) a[p[0]][p[1]]++;
                }
            clouds.clear();
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    if (a[r][c] >= 2 && !rained[r][c]) {
                        a[r][c] -= 2;
                        clouds.add(new int[] {r, c});
                    }
        }
        for (int[] row : a) for (int amount : row) total += amount;
        System.out.println(total);
    }
}
