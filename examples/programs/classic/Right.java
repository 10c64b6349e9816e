// Right, in a package and with two public classes, neither of them named after the file.
package practice.graphs;

import java.util.Arrays;
import java.util.Scanner;

class Unused {
    public class Nested {}
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] end = new int[101];
        Arrays.setAll(end, square -> square);
        for (int left = in.nextInt() + in.nextInt(); left > 0; left--) {
            end[in.nextInt()] = in.nextInt();
        }

        int[] best = new int[101];
        Arrays.fill(best, 2, 101, 999);
        for (int pass = 0; pass < 100; pass++) {
            for (int from = 1; from < 100; from++) {
                for (int to = from + 1; to <= Math.min(from + 6, 100); to++) {
                    best[end[to]] = Math.min(best[end[to]], best[from] + 1);
                }
            }
        }
        System.out.println(best[100]);
    }
}
