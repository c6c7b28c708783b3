// WA: counts a cell again after backing into it.
// 후진해서 들어간 칸을 다시 셉니다.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt(), d = in.nextInt(), count = 0;
        int[][] map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        while (map[r][c] != 1) {
            map[r][c] = 2;
            count++;
            int step = -1;
            for (int k = 0; k < 4 && step < 0; k++) {
                d = (d + 3) % 4;
                if (map[r + dr[d]][c + dc[d]] == 0) step = 1;
            }
            r += step * dr[d];
            c += step * dc[d];
        }
        System.out.println(count);
    }
}
