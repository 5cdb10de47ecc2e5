local gridwit = require("gridwit")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

-- Each entry as its clean text with slashes for line ends, or as the line of its fault.
local function entries(name, text)
    local puzzle = gridwit.puzzle(name)
    return tables.map(assert(puzzle:parse_all(text)), function(entry)
        local is_bad = type(entry) == "table" and entry.status == "invalid"
        return is_bad and entry.detail.line or (puzzle:format(entry):gsub("\n", "/"))
    end)
end

local A, B = "2/2 2/4 4/", "2/8 0/0 8/"
local ROOM = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"
local ROOM_READ = ROOM:gsub("\n", "/")

describe("parse_all", function()
    for _, case in ipairs({
        { "blank lines between", "2048", "2 2\n4 4\n\n8 0\n0 8\n", { A, B } },
        { "titles between", "2048", "Level 1\n2 2\n4 4\nLevel 2\n8 0\n0 8\n", { A, B } },
        { "only headers between", "2048", "2\n2 2\n4 4\n2\n8 0\n0 8\n", { A, B } },
        { "a count of cases", "2048", "2\r\n2\r\n2 2\r\n4 4\r\n2\r\n8 0\r\n0 8\r\n", { A, B } },
        { "a count of one", "2048", "1\n2\n2 2\n4 4\n", { A } },
        { "a count that is too high", "2048", "3\n2\n2 2\n4 4\n2\n8 0\n0 8\n", { A, B, 1 } },
        { "a count and a bad case", "2048", "2\n\n2\n2 3\n4 4\n\n2\n8 0\n0 8\n", { 4, B } },
        { "one board with blank lines in it", "2048", "2\n\n2 2\n\n4 4\n", { A } },
        { "a board that lacks a row", "2048", "2\n2 2\n4 4\n2\n2 2\n2\n8 0\n0 8\n", { A, 6, B } },
        { "lists", "2048", "[[2,2],[4,4]]\n[[2,x],[4,4]]\nb = [[8,0],\n [0,8]]\n", { A, 2, B } },
        { "spoiled rows", "robot", "OO\n00\n00\n\n00\n00\nOO\n\n00\n00\n", { 1, 7, "2/0 0/0 0/" } },
        { "counted lists", "domino", "2\n1\n1 1 1\n2\n2 0 0\n3 0 0\n", { "1/1 1 1/", "2/2 0 0/3 0 0/" } },
        { "a board to a line", "sliding", "123405678\n123445678\n", { "1 2 3/4 0 5/6 7 8/", 2 } },
        { "lines that start badly", "sliding", "x23405678\n123405678\n", { 1, "1 2 3/4 0 5/6 7 8/" } },
        { "records", "vacuum", ROOM:rep(2), { ROOM_READ, ROOM_READ } },
        { "counted records", "vacuum", "2\n" .. ROOM:rep(2), { ROOM_READ, ROOM_READ } },
        { "bad records", "vacuum", ROOM:gsub("0 1", "x 1"):rep(2) .. ROOM, { 4, 9, ROOM_READ } },
        { "a record that lacks a row", "vacuum", ROOM:sub(1, -7) .. ROOM, { 5, ROOM_READ } },
    }) do
        it("finds each instance among " .. case[1], function()
            assert.same(case[4], entries(case[2], case[3]))
        end)
    end

    it("gives solve_all a bad one to pass through", function()
        local game = gridwit.puzzle("2048")
        local results = game:solve_all(game:parse_all("2 2\n4 3\n\n8 0\n0 8\n"))
        assert.same({ "invalid", 16 }, { results[1].status, results[2].answer })
        assert.matches("^line 2, column 3: ", results[1].message)
    end)

    it("refuses a text with no instance", function()
        assert.matches("empty text", (select(2, gridwit.puzzle("2048"):parse_all("\n"))))
    end)
end)

describe("a second instance", function()
    it("is refused by parse, which names the flag", function()
        for _, case in ipairs({
            { "2048", "0 2\n0 0\n\n0 2\n0 0\n" },
            { "2048", "2\n2 2\n4 4\n2\n8 0\n0 8\n" },
            { "2048", "Level 1\n2 2\n4 4\nLevel 2\n8 0\n0 8\n" },
            { "2048", "[[2, 2]]\n[[4, 4]]\n" },
            { "jump", "2\n1 3\n123\n1 3\n456\n" },
            { "vacuum", ROOM:rep(2) },
        }) do
            assert.matches("--all", select(2, gridwit.puzzle(case[1]):parse(case[2])) or "read", 1, true)
        end
    end)

    it("is solved under --all, and picked by --level", function()
        local options = { stdin = "2 2\n4 4\n\n2 3\n4 4\n\n16 0\n0 16\n" }
        local run = shell.gridwit({ "solve", "2048", "--all" }, options)
        assert.same({ 2, "8\n32\n" }, { run.code, run.stdout })
        assert.matches("stdin: level 2: line 4, column 3", run.stderr, 1, true)
        assert.matches("32", shell.gridwit({ "explain", "2048", "--level", "3" }, options).stdout)
        run = shell.gridwit({ "explain", "2048", "--level", "4" }, options)
        assert.same({ 2, "gridwit: stdin: there is no level 4; the last is 3\n" }, { run.code, run.stderr })
    end)
end)
