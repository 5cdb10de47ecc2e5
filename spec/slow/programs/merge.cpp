// 2048, with the fault that the first argument names, or none.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

using Board = std::vector<std::vector<int>>;

static std::string fault;

static std::vector<int> slide(const std::vector<int> &line) {
    std::vector<int> packed;
    bool fresh = false;
    for (int tile : line) {
        if (tile == 0) continue;
        bool blocked = fresh || (fault == "no-512" && tile == 512) || (fault == "seventh" && packed.size() == 7);
        if (packed.empty() || packed.back() != tile || blocked) {
            packed.push_back(tile);
            fresh = false;
            continue;
        }
        packed.back() *= 2;
        fresh = fault != "again";
        if (fault == "short") packed.back() = static_cast<short>(packed.back());
    }
    packed.resize(line.size());
    return packed;
}

static Board turned(const Board &board) {
    Board result = board;
    for (size_t row = 0; row < board.size(); row++)
        for (size_t col = 0; col < board.size(); col++) result[col][board.size() - 1 - row] = board[row][col];
    return result;
}

static int best(Board board, int moves) {
    int largest = 0;
    for (const auto &line : board) largest = std::max(largest, *std::max_element(line.begin(), line.end()));
    for (int turn = 0; moves > 0 && turn < 4; turn++, board = turned(board)) {
        if (fault == "no-repeat" && turn == 0 && moves < 5) continue;
        Board next = board;
        for (auto &line : next) line = slide(line);
        largest = std::max(largest, best(next, moves - 1));
    }
    return largest;
}

int main(int argc, char **argv) {
    fault = argc > 1 ? argv[1] : "";
    int side = 0;
    if (std::scanf("%d", &side) != 1) return 1;
    Board board(side, std::vector<int>(side));
    for (auto &line : board)
        for (int &tile : line)
            if (std::scanf("%d", &tile) != 1) return 1;
    std::printf("%d\n", best(board, 5));
}
