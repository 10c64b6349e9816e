// Right: it writes to OUTPUT_PATH, as the judge's stub does.

import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;

public class Solution {
    static int quickestWayUp(Map<Integer, Integer> jumps) {
        Set<Integer> layer = Set.of(1);
        for (int rolls = 0; rolls < 100; rolls++) {
            if (layer.contains(100)) return rolls;
            Set<Integer> following = new TreeSet<>();
            for (int at : layer) {
                for (int hit = at + 1; hit <= at + 6 && hit <= 100; hit++) {
                    following.add(jumps.getOrDefault(hit, hit));
                }
            }
            layer = following;
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        Scanner input = new Scanner(System.in);
        try (PrintWriter answers = new PrintWriter(System.getenv("OUTPUT_PATH"))) {
            for (int cases = input.nextInt(); cases > 0; cases--) {
                Map<Integer, Integer> jumps = new HashMap<>();
                for (int kind = 0; kind < 2; kind++) {
                    for (int n = input.nextInt(); n > 0; n--) jumps.put(input.nextInt(), input.nextInt());
                }
                answers.println(quickestWayUp(jumps));
            }
        }
    }
}
