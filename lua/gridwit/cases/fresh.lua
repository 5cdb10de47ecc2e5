-- Fresh cases of every style, size and range of values. They depend on the random generator alone, unless a caller's
-- `patience` or `avoid` looks at the clock.
local cases = require("gridwit.cases")
local mutate = require("gridwit.cases.mutate")
local parts = require("gridwit.cases.parts")
local tables = require("gridwit.support.tables")

---@class gridwit.Fresh
---@field space gridwit.Cases
---@field random gridwit.Random
---@field most gridwit.Size
---@field avoid? fun(size: gridwit.Size): boolean Sizes to pass over for now.
---@field private parents gridwit.Case[] What mutations start from.
---@field private answers table<string, true>
local Fresh = {}
Fresh.__index = Fresh

local fresh = {}

local SMALL_SIDES, SMALL_LENGTHS = 6, 30
local MAX_PARENTS = 300
local MAX_LISTED_VALUES = 32

---@param space gridwit.Cases
---@param random gridwit.Random
---@param most? gridwit.Size the judge's by default
---@return gridwit.Fresh
function fresh.new(space, random, most)
    return setmetatable(
        { space = space, random = random, most = most or space.most, parents = {}, answers = {} },
        Fresh
    )
end

---Lets later cases be mutations of this one.
---@param case gridwit.Case
function Fresh:adopt(case)
    local count = #self.parents
    self.parents[count < MAX_PARENTS and count + 1 or self.random:integer(1, count)] = case
end

---Mostly small, since small inputs are cheap and catch most faults, but with every scale and the limit itself.
---@private
---@param least integer
---@param most integer
---@return integer
function Fresh:side(least, most)
    local random, span = self.random, math.max(0, most - least)
    local kind = random:fraction()
    if kind < 0.12 then
        return least + span
    elseif kind < 0.45 then
        span = math.min(span, self.space.game.input.noun and SMALL_LENGTHS or SMALL_SIDES)
    elseif kind < 0.85 then
        while span > 8 and random:chance(0.65) do
            span = span // 2
        end
    end
    return least + math.max(random:integer(0, span), random:integer(0, span))
end

---@return gridwit.Size
function Fresh:size()
    local least, most = self.space.least, self.most
    local rows = self:side(least.rows, most.rows)
    if self.space.square or self.random:chance(0.4) then
        return { rows = rows, cols = math.max(least.cols, math.min(rows, most.cols)) }
    end
    return { rows = rows, cols = self:side(least.cols, most.cols) }
end

---A few neighbours in the judge's list, often the highest, or else a wide choice; and lopsided weights for them.
---@param random gridwit.Random
---@param allowed gridwit.Domain
---@return integer[] values
---@return number[] weights
local function palette(random, allowed)
    local count = math.min(allowed.count, random:chance(0.25) and MAX_LISTED_VALUES or random:integer(1, 4))
    local first = random:chance(0.25) and allowed.count - count + 1 or random:integer(1, allowed.count - count + 1)
    local values = {}
    for index = 1, count do
        values[index] = allowed:at(first + index - 1)
    end
    local weights = tables.map(values, function()
        return random:integer(1, 6) * random:integer(1, 6)
    end)
    if random:chance(0.75) then
        values[count + 1], weights[count + 1] = allowed:at(1), count * random:integer(1, 6) * random:integer(1, 12)
    end
    return values, weights
end

---@param size gridwit.Size
---@param style gridwit.Style
---@param values? integer[]
---@param weights? number[]
---@return gridwit.Case?
function Fresh:styled(size, style, values, weights)
    local space = self.space
    local instance = space.puzzle:generate({
        seed = self.random:integer(1, math.maxinteger),
        size = space.game.input:size_option(size),
        style = style.name,
        values = values,
        weights = weights,
    })
    return space:make(instance, style.name)
end

---@private
---@param size gridwit.Size
---@return gridwit.Case?
function Fresh:generated(size)
    local random, game = self.random, self.space.game
    local style, allowed = random:pick(game.styles), game.input:domain()
    if not allowed or random:chance(0.6) then
        return self:styled(size, style)
    elseif style.takes_values then
        return self:styled(size, style, palette(random, allowed))
    end
    local case = self:styled(size, style)
    for _, part in ipairs(case and parts.of(game.input, case.instance) or {}) do
        if part.is_grid then
            local board = random:board(#part.rows, #part.rows[1], palette(random, part.domain(1) or allowed))
            return self.space:make(part.put(board:totable()), "random") or case
        end
    end
end

---@private
---@param size gridwit.Size
---@return gridwit.Case?
function Fresh:mutated(size)
    local random, space = self.random, self.space
    local parent = random:pick(self.parents)
    -- The nearest in size of a few, so that sizes keep their shares.
    for _ = 1, 3 do
        local rival = random:pick(self.parents)
        if math.abs(cases.cells(rival) - cases.cells(size)) < math.abs(cases.cells(parent) - cases.cells(size)) then
            parent = rival
        end
    end
    if self.avoid and self.avoid(parent) then
        return nil
    end
    local changed = mutate.freely(random, space.game, parent.instance)
    return space:make(mutate.cut(random, space.game, changed, self.most), "mutation")
end

---@param size gridwit.Size which a mutation need only be near
---@return gridwit.Case?
function Fresh:draw(size)
    if self.avoid and self.avoid(size) then
        return nil
    end
    local case
    if #self.parents > 0 and self.random:chance(0.3) then
        case = self:mutated(size)
    else
        case = self:generated(size)
    end
    -- Breeding from each new answer works its way out to extreme ones.
    if case and not self.answers[case.expected] then
        self.answers[case.expected] = true
        self:adopt(case)
    end
    return case
end

---The case that adds most, of several of about one size.
---@param judged gridwit.Variety
---@param size gridwit.Size
---@param patience fun(tries: integer, worth: number): boolean whether to look at another
---@return gridwit.Case?
function Fresh:choose(judged, size, patience)
    local best, best_worth, tries = nil, -1, 0
    repeat
        local case = self:draw(size)
        local worth = case and judged:worth(case) or -1
        if worth > best_worth then
            best, best_worth = case, worth
        end
        tries = tries + 1
    until not patience(tries, best_worth)
    if best then
        judged:take(best)
        self:adopt(best)
    end
    return best
end

---@return gridwit.Stream # endless
function Fresh:stream()
    return function()
        return self:draw(self:size()) or false
    end
end

return fresh
