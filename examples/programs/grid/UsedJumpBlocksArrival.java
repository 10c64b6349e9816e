// Wrong: it marks the square that it lands on, so no later jump can end there.
package practice;

public class Solution {
    public int snakesAndLadders(int[][] board) {
        List<Integer> cells = new ArrayList<>(List.of(-1));
        for (int up = 0; up < board.length; up++) {
            int[] row = board[board.length - 1 - up];
            for (int i = 0; i < row.length; i++) cells.add(row[up % 2 == 0 ? i : row.length - 1 - i]);
        }

        int goal = cells.size() - 1;
        boolean[] visited = new boolean[goal + 1];
        visited[1] = true;
        Deque<int[]> states = new ArrayDeque<>();
        for (int[] state = {1, 0}; state != null; state = states.poll()) {
            if (state[0] == goal) return state[1];
            for (int landing = state[0] + 1; landing <= Math.min(state[0] + 6, goal); landing++) {
                int end = cells.get(landing) == -1 ? landing : cells.get(landing);
                if (visited[end]) continue;
                visited[end] = visited[landing] = true;
                states.add(new int[] {end, state[1] + 1});
            }
        }
        return -1;
    }
}
