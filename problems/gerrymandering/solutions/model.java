import java.util.*;

public class Main {
    static int n;
    static int[][] people = new int[21][21];

    static int difference(int x, int y, int d1, int d2) {
        int[] totals = new int[5];
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                int district = 5;
                if (r < x + d1 && c <= y && r + c < x + y) district = 1;
                else if (r <= x + d2 && c > y && r - c < x - y) district = 2;
                else if (r >= x + d1 && c < y - d1 + d2 && r - c > x - y + 2 * d1) district = 3;
                else if (r > x + d2 && c >= y - d1 + d2 && r + c > x + y + 2 * d2) district = 4;
                totals[district - 1] += people[r][c];
            }
        Arrays.sort(totals);
        return totals[4] - totals[0];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) people[r][c] = in.nextInt();
        int best = Integer.MAX_VALUE;
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++)
                for (int d1 = 1; y - d1 >= 1; d1++)
                    for (int d2 = 1; y + d2 <= n && x + d1 + d2 <= n; d2++)
                        best = Math.min(best, difference(x, y, d1, d2));
        System.out.println(best);
    }
}
