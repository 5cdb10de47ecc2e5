-- Judges how much a case adds to those already taken. A program may be wrong in any way, so what is valued is whatever
-- has seldom come up: an answer, an amount of solving, or the least or most yet seen of anything that can be counted.
local parts = require("gridwit.cases.parts")

---@class gridwit.Novelty
---@field private input gridwit.Input
---@field private taken table<string, integer> How many cases had each trait.
---@field private least table<string, number> Of each measure, over all the cases seen.
---@field private most table<string, number>
local Novelty = {}
Novelty.__index = Novelty

local novelty = {}

local FEW_VALUES = 16
local LEAST_WEIGHT, MOST_WEIGHT, ANSWER_WEIGHT = 0.3, 0.6, 2

---@param input gridwit.Input
---@return gridwit.Novelty
function novelty.new(input)
    return setmetatable({ input = input, taken = {}, least = {}, most = {} }, Novelty)
end

---The length of each part, each lone number, and how often each value stands in a grid.
---@param input gridwit.Input
---@param case gridwit.Case
---@return [string, number][]
local function measure(input, case)
    local measures = {}
    local function add(name, value)
        measures[#measures + 1] = { name, value }
    end
    for _, part in ipairs(parts.of(input, case.instance)) do
        local rows, domain = part.rows, part.is_grid and part.domain(1)
        add(part.name .. " rows", #rows)
        add(part.name .. " cols", #(rows[1] or {}))
        if part.board and domain and domain.count <= FEW_VALUES then
            for _, value in ipairs(domain:list()) do
                add(part.name .. " holds " .. value, part.board:count(value))
            end
        elseif part.board then
            add(part.name .. " lowest", part.board:min())
            add(part.name .. " highest", part.board:max())
        elseif #rows == 1 then
            for col, value in ipairs(rows[1]) do
                add(part.name .. " number " .. col, value)
            end
        end
    end
    return measures
end

---@param number number
---@return integer
local function magnitude(number)
    return math.floor(2 * math.log(1 + math.abs(number), 2))
end

---@param case gridwit.Case
---@return [string, number][] # each with its weight
function Novelty:traits(case)
    local traits = {
        { "output " .. case.expected, 1 },
        { "answer " .. (case.answer and magnitude(case.answer) or "none"), 1 },
        { "work " .. magnitude(case.work), 0.5 },
    }
    local function note(name, value, weight)
        local least, most = math.min(self.least[name] or value, value), math.max(self.most[name] or value, value)
        self.least[name], self.most[name] = least, most
        traits[#traits + 1] = value == least and { "least " .. name, weight or LEAST_WEIGHT } or nil
        traits[#traits + 1] = value == most and { "most " .. name, weight or MOST_WEIGHT } or nil
    end
    if case.answer then
        note("answer", case.answer, ANSWER_WEIGHT)
    end
    for _, measured in ipairs(measure(self.input, case)) do
        note(measured[1], measured[2])
    end
    return traits
end

---Takes the case that adds most.
---@param offered gridwit.Case[]
---@return gridwit.Case?
function Novelty:choose(offered)
    local best, best_worth, best_traits = nil, -1, {}
    for _, case in ipairs(offered) do
        local worth, traits = 0, self:traits(case)
        for _, trait in ipairs(traits) do
            worth = worth + trait[2] / (1 + (self.taken[trait[1]] or 0)) ^ 2
        end
        if worth > best_worth then
            best, best_worth, best_traits = case, worth, traits
        end
    end
    for _, trait in ipairs(best_traits) do
        self.taken[trait[1]] = (self.taken[trait[1]] or 0) + 1
    end
    return best
end

return novelty
