import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1}, POINTS = {0, 1, 10, 100, 1000};
    static int n;
    static int[][] seats = new int[20][20];
    static boolean[][] likes = new boolean[401][401];

    // One favourite is worth more than four empty seats.
    // 좋아하는 학생 한 명이 빈자리 네 개보다 큽니다.
    static int score(int r, int c, int student) {
        int total = 0;
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (y < 0 || y >= n || x < 0 || x >= n) continue;
            total += seats[y][x] == 0 ? 1 : likes[student][seats[y][x]] ? 5 : 0;
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int turn = 0; turn < n * n; turn++) {
            int student = in.nextInt(), best = -1, row = 0, column = 0;
            for (int i = 0; i < 4; i++) likes[student][in.nextInt()] = true;
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    if (seats[r][c] == 0 && score(r, c, student) > best) {
                        best = score(r, c, student);
                        row = r;
                        column = c;
                    }
            seats[row][column] = student;
        }
        int total = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) total += POINTS[score(r, c, seats[r][c]) / 5];
        System.out.println(total);
    }
}
