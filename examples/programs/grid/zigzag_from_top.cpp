// Wrong: a row's direction comes from its index at the top, which is right only for an even side.

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        vector<int> line;
        for (int row = board.size() - 1; row >= 0; row--) {
            if (row % 2 == 0) reverse(board[row].begin(), board[row].end());
            line.insert(line.end(), board[row].begin(), board[row].end());
        }

        const int last = line.size();
        unordered_set<int> seen{1};
        queue<pair<int, int>> pending;
        for (pending.push({1, 0}); !pending.empty(); pending.pop()) {
            const auto [label, moves] = pending.front();
            if (label == last) return moves;
            for (int next = label + 1; next <= label + 6 && next <= last; next++) {
                const int end = line[next - 1] == -1 ? next : line[next - 1];
                if (seen.insert(end).second) pending.push({end, moves + 1});
            }
        }
        return -1;
    }
};
