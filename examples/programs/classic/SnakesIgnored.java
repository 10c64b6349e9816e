// Wrong: it takes snakes to be of no use, and never reads them.

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Game {
    static int play(Map<Integer, Integer> ladders) {
        BitSet reached = new BitSet();
        reached.set(1);
        int turns = 0;
        for (; !reached.get(100); turns++) {
            for (int square : reached.stream().toArray()) {
                for (int pips = 1; pips <= 6; pips++) {
                    reached.set(ladders.getOrDefault(square + pips, square + pips));
                }
            }
        }
        return turns;
    }
}

class Start {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int ladderCount = scanner.nextInt();
        scanner.nextInt();
        Map<Integer, Integer> ladders = new HashMap<>();
        while (ladders.size() < ladderCount) ladders.put(scanner.nextInt(), scanner.nextInt());
        System.out.println(Game.play(ladders));
    }
}
