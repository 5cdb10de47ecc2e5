-- What the specs of sweep and report share.
local gridwit = require("gridwit")
local json = require("gridwit.support.json")
local shell = require("spec.support.shell")
local system = require("gridwit.core").system
local tables = require("gridwit.support.tables")

local helpers = {}

-- The options of a tiny sweep, with these changes.
function helpers.options(changes)
    return tables.overlay({ puzzle = "2048", size = 3, samples = 1, min_time = 0 }, changes)
end

function helpers.sweep(changes)
    return (assert(gridwit.sweep(helpers.options(changes))))
end

-- Every line decoded. It raises unless all are whole.
function helpers.lines(path)
    local text, lines = shell.read(path), {}
    assert(text:sub(-1) == "\n", "the last line is torn")
    for line in text:gmatch("(.-)\n") do
        lines[#lines + 1] = assert(json.decode(line))
    end
    return lines
end

-- What rows say apart from their times, in a fixed order.
function helpers.facts(rows)
    local facts = tables.map(rows, function(row)
        return json.encode({ row.rules, row.generate, row.contender, row.sample, row.status, row.answer })
    end)
    table.sort(facts)
    return facts
end

function helpers.facts_in(path)
    return helpers.facts({ table.unpack(helpers.lines(path), 2) })
end

function helpers.eventually(condition)
    local deadline = system.wall_seconds() + 60
    while not condition() do
        assert(system.wall_seconds() < deadline, "it never happened")
        shell.run("sleep 0.02")
    end
end

-- A process that nobody has reaped yet is dead too.
function helpers.is_alive(id)
    return shell.run("ps -o stat= -p " .. id).stdout:find("^%s*[^Z%s]") ~= nil
end

-- A finished sweep with one sample a point, whose times are `seconds(size, max_moves)`.
function helpers.made_up(sizes, depths, seconds, contender)
    local rows = {}
    for _, size in ipairs(sizes) do
        for _, depth in ipairs(depths) do
            rows[#rows + 1] = {
                rules = { max_moves = depth },
                generate = { size = size, seed = 1 },
                contender = contender or "made-up",
                sample = 1,
                status = "solved",
                answer = 2,
                wall_seconds = seconds(size, depth),
            }
        end
    end
    return { header = { format = 1 }, rows = rows }
end

return helpers
