"""The jumping coin, with the fault that the first argument names, or none."""
import sys

fault = sys.argv[1] if len(sys.argv) > 1 else ""
if fault != "deep":
    sys.setrecursionlimit(10000)
rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]
known, path = {}, set()


def longest(row, col):
    if not (0 <= row < rows and 0 <= col < cols) or board[row][col] == "H":
        return 0
    key = str(row) + str(col) if fault == "joined-key" else (row, col)
    if (row, col) in path:
        print(-1)
        sys.exit()
    if key not in known:
        step = int(board[row][col])
        path.add((row, col))
        most = 0
        for down, right in ((step, 0), (-step, 0), (0, step), (0, -step)):
            most = max(most, 1 + longest(row + down, col + right))
        path.remove((row, col))
        known[key] = most
    return known[key]


print(longest(0, 0))
