import java.util.*;

public class Main {
    static final int[] DX = {1, 0, -1, 0}, DY = {0, -1, 0, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] marked = new boolean[101][101];
        for (int left = in.nextInt(); left > 0; left--) {
            int x = in.nextInt(), y = in.nextInt();
            List<Integer> steps = new ArrayList<>();
            steps.add(in.nextInt());
            for (int generation = in.nextInt(); generation > 0; generation--)
                for (int i = steps.size() - 1; i >= 0; i--) steps.add((steps.get(i) + 1) % 4);
            marked[y][x] = true;
            for (int d : steps) {
                x += DX[d];
                y += DY[d];
                marked[y][x] = true;
            }
        }
        int squares = 0;
        for (int y = 0; y < 100; y++)
            for (int x = 0; x < 100; x++)
                if (marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1])
                    squares++;
        System.out.println(squares);
    }
}
