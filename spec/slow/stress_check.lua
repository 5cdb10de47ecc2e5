-- Wrong programs in C++, Python and Java, written apart from the product's known mistakes, and mostly on no list.
local gridwit = require("gridwit")
local program = require("gridwit.support.program")
local shell = require("spec.support.shell")

local SOURCES = "spec/slow/programs/"

describe("stress on real programs", function()
    local folder = shell.scratch()

    local python

    lazy_setup(function()
        -- The interpreter itself: a version manager's wrapper takes longer to start than the program does.
        python = shell.run("python3 -c 'import sys; print(sys.executable)'").stdout:gsub("\n", "")
        for _, line in ipairs({
            "c++ -O1 -o %s/merge %smerge.cpp",
            "c++ -O1 -o %s/domino %sdomino.cpp",
            "javac -d %s %sRobot.java",
        }) do
            local built = shell.run(line:format(folder.path, SOURCES))
            assert.equal(0, built.code, built.stderr)
        end
    end)

    lazy_teardown(function()
        local _ <close> = folder
    end)

    -- The failure must be legal, and must fail again.
    -- The budget is long enough for counted effort to end the search, so that what is asserted holds on any machine.
    -- A program that is slow to start gets a short one, and then nothing is asserted of how far shrinking got.
    local function failure(name, command, budget)
        local result = assert(gridwit.stress({ puzzle = name, command = command, budget = budget or 120 }))
        assert.equal("WA", result.verdict)
        assert(gridwit.puzzle(name):validate(result.input))
        assert.not_equal(result.expected .. "\n", assert(program.run(command, result.input)).stdout)
        return result
    end

    it("accepts right ones", function()
        for name, command in pairs({
            ["2048"] = { folder.path .. "/merge" },
            ["domino-shift"] = { folder.path .. "/domino" },
            jump = { python, "-S", SOURCES .. "jump.py" },
            robot = { "java", "-cp", folder.path, "Robot" },
        }) do
            assert.equal("AC", assert(gridwit.stress({ puzzle = name, command = command, budget = 1 })).verdict, name)
        end
    end)

    it("takes tiles that merge again to 3x3, and names the mistake", function()
        local result = failure("2048", { folder.path .. "/merge", "again" })
        assert.equal("3x3", result.size)
        assert.matches("^merges%-again", result.mistake.name)
    end)

    it("takes a fault of one high tile to two tiles", function()
        local result = failure("2048", { folder.path .. "/merge", "no-512" })
        assert.equal("2\n512 512\n0 0\n", result.input)
        assert.is_nil(result.mistake)
    end)

    it("takes a rare domino fault to a few blocks", function()
        local result = failure("domino-shift", { folder.path .. "/domino", "high-double" })
        assert.is_true(#result.instance <= 6)
        assert.is_nil(result.mistake)
    end)

    it("finds a Python memo whose keys collide only on large boards", function()
        local result = failure("jump", { python, "-S", SOURCES .. "jump.py", "joined-key" }, 10)
        assert.is_nil(result.mistake)
    end)

    it("names a recursion that is too deep, on an input that overflows Python's", function()
        local function recursive(_, board)
            local rows, known, on_path = board:totable(), {}, {}
            local function longest(row, col, depth)
                local step, cell = (rows[row] or {})[col] or 0, row * 64 + col
                if step < 1 or known[cell] or on_path[cell] then
                    return step < 1 and 0 or known[cell] or math.huge
                end
                on_path[cell] = assert(depth < 1000, "too deep")
                local most = 0
                for _, way in ipairs({ { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }) do
                    most = most == math.huge and most
                        or math.max(most, 1 + longest(row + way[1] * step, col + way[2] * step, depth + 1))
                end
                known[cell] = most
                return most
            end
            return math.tointeger(longest(1, 1, 1)) or -1
        end
        local result = assert(gridwit.stress({ puzzle = "jump", command = recursive, budget = 120 }))
        assert.same({ "RE", "deep-recursion" }, { result.verdict, result.mistake.name })
        assert.matches(
            "RecursionError",
            assert(program.run({ python, SOURCES .. "jump.py", "deep" }, result.input)).stderr
        )
    end)

    it("finds the rare robot mistake in Java, and takes it to 10x10 or less", function()
        assert.is_true(failure("robot", { "java", "-cp", folder.path, "Robot", "marks" }, 10).instance:size() <= 10)
    end)
end)
