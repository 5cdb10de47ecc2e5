-- Times one solve: a warm-up, then batches of repeats, of which the middle one counts.
-- An untimed solve ends with the warm-up.
local shape = require("gridwit.tools.sweep_file.shape")
local system = require("gridwit.core").system
local tables = require("gridwit.support.tables")

---Solves one instance up to `count` times. Gives the last outcome, with `repeats` and the times of them all.
---@alias gridwit.sweep.Trial fun(count: integer): gridwit.SweepOutcome

local timing = {}

-- A cold start is lost in a solve this long, so its first run is its timing.
local LONG_SECONDS = 0.1
-- Each batch is then far shorter than a time slice, so on a busy machine most of them still run undisturbed.
local BATCHES = 50

---The fewest batches that outvote one which the system interrupted.
timing.FEWEST_BATCHES = 3

---@param batch gridwit.SweepOutcome
---@return number
local function pace(batch)
    return batch.wall_seconds / batch.repeats
end

---The times of one solve, from the batch that holds the median repeat.
---@param batches gridwit.SweepOutcome[]
---@return table
local function middle(batches)
    table.sort(batches, function(first, second)
        return pace(first) < pace(second)
    end)
    local total, passed, place = 0, 0, 0
    for _, batch in ipairs(batches) do
        total = total + batch.repeats
    end
    while 2 * passed < total do
        place = place + 1
        passed = passed + batches[place].repeats
    end
    local batch = batches[place]
    return { wall_seconds = pace(batch), cpu_seconds = batch.cpu_seconds / batch.repeats, repeats = total }
end

---@param trial gridwit.sweep.Trial
---@param first gridwit.SweepOutcome the warm-up
---@param min_time number
---@return gridwit.SweepOutcome
local function repeat_solve(trial, first, min_time)
    local batches, latest = {}, first
    local fewest = first.wall_seconds < min_time and timing.FEWEST_BATCHES or 1
    local deadline = system.wall_seconds() + min_time
    while #batches < fewest or system.wall_seconds() < deadline do
        latest = trial(1 + math.floor(min_time / BATCHES / math.max(pace(latest), 1e-8)))
        if not shape.FINISHED[latest.status] then
            return latest
        end
        batches[#batches + 1] = latest
    end
    return tables.overlay(first, middle(batches))
end

---@param trial gridwit.sweep.Trial
---@param settings gridwit.SweepSettings
---@param before_repeats fun()
---@return gridwit.SweepOutcome
function timing.measure(trial, settings, before_repeats)
    local first = trial(1)
    if not shape.FINISHED[first.status] then
        return first
    elseif first.wall_seconds > settings.time_limit then
        return {
            status = "stopped",
            reason = "time",
            wall_seconds = first.wall_seconds,
            cpu_seconds = first.cpu_seconds,
        }
    elseif settings.untimed then
        first.wall_seconds, first.cpu_seconds, first.repeats = nil, nil, nil
        return first
    elseif first.wall_seconds >= math.max(LONG_SECONDS, settings.min_time) then
        return first
    end
    before_repeats()
    return repeat_solve(trial, first, settings.min_time)
end

return timing
