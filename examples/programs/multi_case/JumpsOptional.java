// Wrong: the piece may stay on the square that it lands on, even if a jump starts there.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class JumpsOptional {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        for (int games = reader.nextInt(); games > 0; games--) {
            int[] slide = new int[101];
            for (int list = 0; list < 2; list++) {
                for (int k = reader.nextInt(); k > 0; k--) slide[reader.nextInt()] = reader.nextInt();
            }

            int[] distance = new int[101];
            Arrays.fill(distance, 2, 101, -1);
            Queue<Integer> open = new ArrayDeque<>();
            for (Integer cell = 1; cell != null; cell = open.poll()) {
                for (int landed = cell + 1; landed <= Math.min(cell + 6, 100); landed++) {
                    for (int choice : new int[] {landed, slide[landed]}) {
                        if (distance[choice] != -1) continue;
                        distance[choice] = distance[cell] + 1;
                        open.add(choice);
                    }
                }
            }
            System.out.println(distance[100]);
        }
    }
}
