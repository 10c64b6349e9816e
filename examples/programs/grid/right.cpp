// Right: a bare class that relies on the judge's includes, with a `main` left over from testing.

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size();
        vector<int> rolls(n * n + 1, -1);
        rolls[1] = 0;
        for (deque<int> open{1}; !open.empty(); open.pop_front()) {
            const int at = open.front();
            cout << "at " << at << '\n';
            for (int hit = at + 1; hit <= min(at + 6, n * n); hit++) {
                const int row = (hit - 1) / n, column = (hit - 1) % n;
                const int jump = board[n - 1 - row][row % 2 ? n - 1 - column : column];
                const int rest = jump == -1 ? hit : jump;
                if (rolls[rest] != -1) continue;
                rolls[rest] = rolls[at] + 1;
                open.push_back(rest);
            }
        }
        return rolls.back();
    }
};

int main() {
    vector<vector<int>> board{{-1, -1}, {-1, -1}};
    cout << Solution().snakesAndLadders(board) << endl;
}
