-- Each kind of wrapper is compiled and run for real, around functions that show what they were handed.
local gridwit = require("gridwit")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local RUN = {
    c = { "main.c", "cc -o main main.c && ./main" },
    cpp = { "main.cpp", "c++ -o main main.cpp && ./main" },
    java = { "Main.java", "javac *.java && java Main" },
    javascript = { "main.js", "node main.js" },
    lua = { "main.lua", shell.quote(shell.lua) .. " main.lua" },
    python = { "main.py", "python3 main.py" },
    rust = { "main.rs", "rustc -A warnings main.rs && ./main" },
}

local CASES = {
    robot = {
        input = "3\n0 0 1\n0 0 0\n1 1 0\n",
        output = "31\n",
        cpp = "#include <vector>\nint solution(std::vector<std::vector<int>> b) { return b.size() * 10 + b[2][1]; }",
        java = "import java.util.List;\nclass Solution { int solution(int[][] b) { return b.length * 10 + b[2][1]; } }",
        python = "def solution(b):\n    return len(b) * 10 + b[2][1]",
        c = "#include <stdlib.h>\nint solution(int **b, size_t b_rows, size_t b_cols) { return b_cols*10 + b[2][1]; }",
        javascript = "function solution(b) { return b.length * 10 + b[2][1]; }",
        lua = "local function solution(b) return #b * 10 + b[3][2] end",
        rust = "fn solution(b: &Vec<Vec<usize>>) -> usize { b.len() * 10 + b[2][1] }",
        appends = true,
    },
    snake = {
        input = "2\n0 0\n1 0\n",
        output = "21\n",
        cpp = "class Solution { public: int minimumMoves(vector<vector<int>>& g) { return g.size()*10 + g[1][0]; } };",
        java = "public class Solution { int minimumMoves(int[][] g) { return List.of(g).size() * 10 + g[1][0]; } }",
        python = "class Solution:\n    def minimumMoves(self, g: List[List[int]]):\n        return len(g)*10 + g[1][0]",
        c = "int minimumMoves(int **g, int gSize, int *gColSize) { return gColSize[1] * 10 + g[1][0]; }",
        javascript = "var minimumMoves = function(g) { return g.length * 10 + g[1][0]; };",
        rust = "impl Solution { pub fn minimum_moves(g: Vec<Vec<i32>>) -> i32 { g.len() as i32 * 10 + g[1][0] } }",
    },
    jump = {
        input = "2 3\n123\n4H6\n",
        output = "2\n72\n",
        cpp = "vector<int> solution(vector<string> b) { return {(int)b.size(), b[1][1]}; }",
        java = "class Solution { int[] solution(String[] b) { return new int[] {b.length, b[1].charAt(1)}; } }",
        python = "def solution(b):\n    return len(b), ord(b[1][1])",
        c = "int *solution(const char *b[], size_t b_len, int *returnSize) {\n"
            .. "static int both[2]; both[0] = b_len; both[1] = b[1][1]; *returnSize = 2; return both; }",
        lua = "function solution(b) return #b, b[2]:byte(2) end",
    },
}

-- Numbers, a cell, a word, lists on one line and on many, and a grid, in each of several cases.
local RECORDS = [[
local gridwit = require("gridwit")
local input = gridwit.input
local case = {
    { input.integer("side", 1, 3), input.cell("from", "map"), input.word("way", { "up", "down" }) },
    input.grid("map", "side", "side", { least = 0, most = 9 }),
    { input.integer("count", 0, 3), input.list("steps", "count", input.integer("step", 0, 9), { inline = true }) },
    input.list("spots", "count", input.cell("spot", "map")),
}
return gridwit.define({
    name = "records",
    input = { input.integer("tests", 1, 9), input.cases("cases", "tests", case) },
    judge = { site = "swea" },
    answer = function() return 0 end,
})]]

CASES["records.lua"] = {
    input = "2\n2 1 2 up\n1 2\n3 4\n2 7 8\n1 1\n2 1\n1 1 1 down\n5\n0\n",
    output = "#1\n22122\n#2\n14500\n",
    c = "#include <string.h>\nint solution(int *f, size_t f_len, char *w, int **m, size_t m_rows, size_t m_cols,"
        .. " int *s, size_t s_len, int **p, size_t p_rows, size_t p_cols) {"
        .. " return f[1] * 10000 + strlen(w) * 1000 + m[0][0] * 100 + s_len * 10 + p_rows; }",
    cpp = "int solution(vector<int> f, string w, vector<vector<int>> m, vector<int> s, vector<pair<int, int>> p) {"
        .. " return f[1] * 10000 + w.size() * 1000 + m[0][0] * 100 + s.size() * 10 + p.size(); }",
    java = "class Solution { int solution(int[] f, String w, int[][] m, int[] s, int[][] p) {"
        .. " return f[1] * 10000 + w.length() * 1000 + m[0][0] * 100 + s.length * 10 + p.length; } }",
    javascript = "const solution = (f, w, m, s, p) => '' + f[1] + w.length + m[0][0] + s.length + p.length;",
    lua = "function solution(f, w, m, s, p) return f[2] .. #w .. m[1][1] .. #s .. #p end",
    python = "def solution(f, w, m, s, p):\n    return f'{f[1]}{len(w)}{m[0][0]}{len(s)}{len(p)}'",
    rust = "fn solution(f: Vec<i32>, w: &str, m: Vec<Vec<i32>>, s: &[i32], p: Vec<Vec<i32>>) -> String {"
        .. ' format!("{}{}{}{}{}", f[1], w.len(), m[0][0], s.len(), p.len()) }',
}

local function cases_in(language)
    return tables.filter(tables.keys(CASES), function(name)
        return CASES[name][language]
    end)
end

describe("the stub", function()
    for language, how in pairs(RUN) do
        for _, name in ipairs(cases_in(language)) do
            local case = CASES[name]
            it(("for %s in %s passes the board on and prints the answer"):format(name, language), function()
                local folder <close> = shell.scratch()
                local words = { "stub", name, "--language", language, folder.write("mine.txt", case[language]) }
                folder.write("records.lua", RECORDS)
                local sources = { shell.gridwit(words, { cwd = folder.path }).stdout }
                sources[2] = case.appends
                        and case[language] .. "\n" .. gridwit.stub({ puzzle = name, language = language })
                    or nil
                for _, source in ipairs(sources) do
                    folder.write(how[1], source)
                    local ran = shell.run(how[2], { cwd = folder.path, stdin = case.input })
                    assert.equal(case.output, ran.stdout, ran.stderr)
                end
            end)
        end
    end

    it("writes no entry into code unless it is a name", function()
        assert.error_matches(function()
            gridwit.stub({ puzzle = gridwit.puzzle("robot"):with({ text = { entry = "f(); g" } }), language = "cpp" })
        end, "entry")
    end)
end)
