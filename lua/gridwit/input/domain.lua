-- The values that a number or a cell may take, in order from the simplest. Shrinking moves values down that order.
local domains = {}

---@class gridwit.Domain
---@field starts table<integer, true> The first value of each run, so that most symbols are known at once.
---@field count integer
---@field private runs integer[][] Each `{ first, last }`, counting up or down.
local Domain = {}
Domain.__index = Domain

local LISTED_RUNS = 24

---@param run integer[]
---@return integer
local function length(run)
    return math.abs(run[2] - run[1]) + 1
end

---A range starts from the value nearest 0.
---@param runs integer[][]
---@param least integer
---@param most integer
local function add_range(runs, least, most)
    if most >= 0 and least <= most then
        runs[#runs + 1] = { math.max(least, 0), most }
    end
    if least < 0 and least <= most then
        runs[#runs + 1] = { math.min(most, -1), least }
    end
end

---@param values (integer|integer[])[] numbers and `{ least, most }` ranges, the simplest first
---@return gridwit.Domain
function domains.of(values)
    local runs, count, starts = {}, 0, {}
    for _, value in ipairs(values) do
        if type(value) == "table" then
            add_range(runs, value[1], value[2])
        else
            add_range(runs, value, value)
        end
    end
    for _, run in ipairs(runs) do
        count, starts[run[1]] = count + length(run), true
    end
    return setmetatable({ runs = runs, count = count, starts = starts }, Domain)
end

---@param least integer
---@param most integer
---@return gridwit.Domain
function domains.between(least, most)
    return domains.of({ { least, most } })
end

---@param value integer
---@return integer? # from 1 for the simplest; nothing if the value is not allowed
function Domain:rank(value)
    local before, runs = 0, self.runs
    for index = 1, #runs do
        local run = runs[index]
        local first, last = run[1], run[2]
        if value >= first and value <= last or value <= first and value >= last then
            return before + math.abs(value - first) + 1
        end
        before = before + (first < last and last - first or first - last) + 1
    end
end

---@param rank integer which is brought within 1..count
---@return integer
function Domain:at(rank)
    local last = 0
    for _, run in ipairs(self.runs) do
        if rank <= length(run) then
            return run[1] + math.max(0, rank - 1) * (run[2] < run[1] and -1 or 1)
        end
        rank, last = rank - length(run), run[2]
    end
    return last
end

---@param least integer
---@param most integer
---@return boolean
function Domain:lies_within(least, most)
    for _, run in ipairs(self.runs) do
        if math.min(run[1], run[2]) < least or math.max(run[1], run[2]) > most then
            return false
        end
    end
    return true
end

---@return integer[]
function Domain:list()
    local values = {}
    for rank = 1, self.count do
        values[rank] = self:at(rank)
    end
    return values
end

---@return integer least
---@return integer most
function Domain:bounds()
    local least, most = self:at(1), self:at(1)
    for _, run in ipairs(self.runs) do
        least, most = math.min(least, run[1], run[2]), math.max(most, run[1], run[2])
    end
    return least, most
end

---@param random gridwit.Random
---@return integer # any value, each as likely
function Domain:pick(random)
    return self:at(random:integer(1, math.max(1, self.count)))
end

---Programs go wrong at the ends of a range and on small values, which an even draw from a wide range never gives.
---@param random gridwit.Random
---@param most? integer the highest rank to give
---@return integer
function Domain:pick_varied(random, most)
    local count, kind = math.max(1, math.min(self.count, most or self.count)), random:integer(1, 8)
    if count > 8 and kind <= 2 then
        return self:at(kind == 1 and 1 or count)
    end
    while kind <= 5 and count > 4 and random:chance(0.75) do
        count = count // 2
    end
    return self:at(random:integer(1, count))
end

---@param spell fun(value: integer): string
---@return string # such as "0..9 -1"
function Domain:describe(spell)
    local words = {}
    for index = 1, math.min(#self.runs, LISTED_RUNS) do
        local run = self.runs[index]
        local least, most = math.min(run[1], run[2]), math.max(run[1], run[2])
        words[index] = least == most and spell(least) or spell(least) .. ".." .. spell(most)
    end
    return table.concat(words, " ") .. (#self.runs > LISTED_RUNS and " ..." or "")
end

return domains
