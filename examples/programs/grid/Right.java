// Right: a bare class that relies on the judge's imports, its Pair among them.

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> seen = new HashSet<>(List.of(1));
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>(List.of(new Pair<>(1, 0)));
        while (!queue.isEmpty()) {
            int square = queue.peek().getKey();
            int moves = queue.remove().getValue();
            System.out.println(square);
            if (square == n * n) return moves;
            for (int index = square; index < Math.min(square + 6, n * n); index++) {
                int column = index / n % 2 == 0 ? index % n : n - 1 - index % n;
                int value = board[n - 1 - index / n][column];
                int rest = value == -1 ? index + 1 : value;
                if (seen.add(rest)) queue.add(new Pair<>(rest, moves + 1));
            }
        }
        return -1;
    }
}
