import java.io.*;

public class Main {
    // Scanner is too slow for a million numbers.
    // 수 100만 개를 읽기에 Scanner는 느립니다.
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] rooms = new int[next()];
        for (int i = 0; i < rooms.length; i++) rooms[i] = next();
        int chief = next(), assistant = next();
        long total = rooms.length;
        for (int candidates : rooms)
            if (candidates > chief) total += (candidates - chief + assistant - 1) / assistant;
        System.out.println(total);
    }
}
