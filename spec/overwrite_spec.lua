local gridwit = require("gridwit")
local shell = require("spec.support.shell")

local FILES = {
    ["b.txt"] = "2\n2 2\n0 4\n",
    ["mine.lua"] = 'return require("gridwit").puzzle("2048"):with({ max_moves = 1 })\n',
    ["measure.lua"] = "return { one = function() return 1 end }",
    ["method.lua"] = "return function() return 1 end",
    ["solution.py"] = "def solution(board): return 1\n",
    ["rows.jsonl"] = "not yet a sweep\n",
}

describe("an input", function()
    local folder

    lazy_setup(function()
        folder = shell.scratch()
        for name, content in pairs(FILES) do
            folder.write(name, content)
        end
        assert.equal(0, shell.run("ln -s b.txt soft.html && ln b.txt hard.html", { cwd = folder.path }).code)
    end)

    lazy_teardown(function()
        local _ <close> = folder
    end)

    after_each(function()
        for name, content in pairs(FILES) do
            assert.equal(content, folder.read(name))
        end
    end)

    for _, line in ipairs({
        "explain 2048 b.txt --html b.txt",
        "explain 2048 b.txt --html soft.html",
        "explain 2048 soft.html --html ./hard.html",
        "explain 2048 --html b.txt < b.txt",
        "explain mine.lua b.txt --html mine.lua",
        "gen mine.lua --out mine.lua",
        "testset mine.lua --out mine.lua",
        "stress robot solution.py --out solution.py",
        "stub robot solution.py >> solution.py",
        "sweep 2048 --measure measure.lua --out measure.lua",
        "sweep 2048 --method fast,method.lua --out method.lua",
        "report rows.jsonl --csv rows.jsonl",
    }) do
        it("survives " .. line, function()
            local run = shell.run(shell.gridwit_line .. " " .. line, { cwd = folder.path })
            assert.matches("input.*will not be overwritten", run.stderr)
            assert.equal(2, run.code)
        end)
    end

    it("survives a tool that is called from Lua", function()
        local mine, rows = folder.path .. "/mine.lua", folder.path .. "/rows.jsonl"
        for tool, options in pairs({
            explain = { puzzle = mine, instance = { { 2 } }, html = mine },
            levels = { puzzle = mine, out = mine },
            sweep = { puzzle = mine, out = mine },
            report = { file = rows, csv = rows },
        }) do
            assert.error_matches(function()
                gridwit[tool](options)
            end, "is an input")
        end
    end)

    it("is not mistaken for a device, or for a file with a puzzle's name", function()
        folder.write("2048", "an earlier page")
        for _, words in ipairs({ "--html 2048", "--html /dev/null </dev/null >/dev/null" }) do
            assert.equal(
                0,
                shell.run(shell.gridwit_line .. " explain 2048 b.txt " .. words, { cwd = folder.path }).code
            )
        end
    end)
end)
