-- The fast path against a judge-style program that the user names.
local games = require("gridwit.puzzle.game")
local measure = require("bench.measure")
local program = require("gridwit.support.program")
local show = require("bench.show")

local LIMITS = { time_limit = 10, memory_limit = 2 << 30 }
local START_UP_RUNS = 3

---Inputs of one size and style, less any that the judge would not allow.
---@param settings bench.Settings
---@param size integer|integer[]|nil
---@param style string?
---@return bench.Batch
local function legal_batch(settings, size, style)
    local puzzle, instances = assert(settings.puzzle), {}
    for number = 1, settings.quick and 2 or 10 do
        local instance = puzzle:generate({ seed = (settings.seed << 20) + number, size = size, style = style })
        instances[#instances + 1] = instance and puzzle:validate(assert(puzzle:format(instance))) and instance or nil
    end
    return { name = style or "the smallest input", puzzle = puzzle, instances = instances }
end

---@param settings bench.Settings
---@param batch bench.Batch
---@param instance gridwit.Instance
---@return string output
---@return number seconds
local function run(settings, batch, instance)
    local outcome, message = program.run(assert(settings.command), assert(batch.puzzle:format(instance)), LIMITS)
    if not outcome or outcome.verdict ~= "OK" then
        error(outcome and ("%s: the program %s"):format(batch.name, outcome.reason) or message, 0)
    end
    return outcome.stdout, outcome.cpu_seconds
end

---Reading and solving, as a judge-style program must.
---@param settings bench.Settings
---@param batch bench.Batch
---@return bench.Timing
local function from_text(settings, batch)
    local puzzle, texts, results = batch.puzzle, {}, {}
    for index, instance in ipairs(batch.instances) do
        texts[index] = puzzle:format(instance)
    end
    local seconds = measure.race(settings, {
        function()
            for index, text in ipairs(texts) do
                results[index] = puzzle:solve(assert(puzzle:parse(text)))
            end
        end,
    })
    return { seconds = seconds / #texts, states = 0, results = results }
end

---@param game gridwit.Game
---@param bound 1|2 the least or the most
---@return integer|integer[]|nil
local function judge_size(game, bound)
    return game.input:size_option((select(bound, game.input:sizes())))
end

---@param settings bench.Settings
return function(settings)
    local game = games.of(assert(settings.puzzle))
    local smallest, start_up = legal_batch(settings, judge_size(game, 1)), nil
    for _ = 1, #smallest.instances > 0 and START_UP_RUNS or 0 do
        start_up = math.min(start_up or math.huge, (select(2, run(settings, smallest, smallest.instances[1]))))
    end
    local title = "Your program on the largest %s inputs: processor time to read and solve one.\n"
        .. "The ratio leaves out its start-up, taken as its %s on the smallest input."
    title = title:format(settings.puzzle.name, show.time(start_up or 0))
    show.heading(title, "style", "gridwit", "yours", "yours / ours")
    for _, style in ipairs(game.styles) do
        local batch = legal_batch(settings, judge_size(game, 2), style.name)
        if #batch.instances > 0 then
            local ours = from_text(settings, batch)
            local theirs = measure.slow(settings, batch, ours, "your program", function(instance)
                return run(settings, batch, instance)
            end)
            local net = theirs.seconds - (start_up or 0)
            local ratio = net > theirs.seconds / 4 and show.times(net / ours.seconds) or "too brief"
            show.row(batch.name, show.time(ours.seconds), show.time(theirs.seconds), ratio)
        end
    end
end
