// Monominodomino where whole lines move on, with the fault that the first argument names, or none.
#include <cstdio>
#include <string>
#include <vector>

static std::string fault;
static int score;

// A well is six lines of four bits, the floor first.
static void drop(std::vector<int> &well, int mask, int height) {
    int line = 4;
    while (line > 0 && !(well[line - 1] & mask)) line--;
    for (int part = 0; part < height; part++) well[line + part] |= mask;
    int cleared = 0;
    for (line = 5; line >= 0; line--) {
        if (well[line] != 15) continue;
        well.erase(well.begin() + line);
        well.push_back(0);
        cleared++;
    }
    score += fault == "high-double" && cleared == 2 && well[1] ? 1 : cleared;
    if (fault == "byte") score %= 256;
    while (well[4]) {
        well.erase(well.begin());
        well.push_back(0);
    }
}

int main(int argc, char **argv) {
    fault = argc > 1 ? argv[1] : "";
    std::vector<int> green(6), blue(6);
    int count = 0, kind = 0, x = 0, y = 0, tiles = 0;
    if (std::scanf("%d", &count) != 1) return 1;
    for (int block = 0; block < count; block++) {
        if (std::scanf("%d %d %d", &kind, &x, &y) != 3) return 1;
        drop(green, (kind == 2 ? 3 : 1) << y, kind == 3 ? 2 : 1);
        drop(blue, (kind == 3 ? 3 : 1) << x, kind == 2 ? 2 : 1);
    }
    for (int line = 0; line < 4; line++) tiles += __builtin_popcount(green[line]) + __builtin_popcount(blue[line]);
    std::printf("%d\n%d\n", score, tiles);
}
