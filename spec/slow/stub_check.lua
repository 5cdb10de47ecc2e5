-- Each kind of wrapper is compiled and run for real, around functions that show what they were handed.
local gridwit = require("gridwit")
local shell = require("spec.support.shell")

local RUN = {
    cpp = { "main.cpp", "c++ -o main main.cpp && ./main" },
    java = { "Main.java", "javac *.java && java Main" },
    python = { "main.py", "python3 main.py" },
}

local CASES = {
    robot = {
        input = "3\n0 0 1\n0 0 0\n1 1 0\n",
        output = "31\n",
        cpp = "#include <vector>\nint solution(std::vector<std::vector<int>> b) { return b.size() * 10 + b[2][1]; }",
        java = "import java.util.List;\nclass Solution { int solution(int[][] b) { return b.length * 10 + b[2][1]; } }",
        python = "def solution(b):\n    return len(b) * 10 + b[2][1]",
        appends = true,
    },
    snake = {
        input = "2\n0 0\n1 0\n",
        output = "21\n",
        cpp = "class Solution { public: int minimumMoves(vector<vector<int>>& g) { return g.size()*10 + g[1][0]; } };",
        java = "public class Solution { int minimumMoves(int[][] g) { return List.of(g).size() * 10 + g[1][0]; } }",
        python = "class Solution:\n    def minimumMoves(self, g: List[List[int]]):\n        return len(g)*10 + g[1][0]",
    },
    jump = {
        input = "2 3\n123\n4H6\n",
        output = "2\n72\n",
        cpp = "vector<int> solution(vector<string> b) { return {(int)b.size(), b[1][1]}; }",
        java = "class Solution { int[] solution(String[] b) { return new int[] {b.length, b[1].charAt(1)}; } }",
        python = "def solution(b):\n    return len(b), ord(b[1][1])",
    },
}

describe("the stub", function()
    for language, how in pairs(RUN) do
        for name, case in pairs(CASES) do
            it(("for %s in %s passes the board on and prints the answer"):format(name, language), function()
                local folder <close> = shell.scratch()
                local words = { "stub", name, "--language", language, folder.write("mine.txt", case[language]) }
                local sources = { shell.gridwit(words).stdout }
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
