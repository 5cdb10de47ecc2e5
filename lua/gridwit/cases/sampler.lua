-- Random cases of every style, size and range of values. They depend on the random generator alone, unless the
-- reference has run out of time on some.
local cases = require("gridwit.cases")
local edits = require("gridwit.cases.edits")
local generation = require("gridwit.cases.generate")
local mutate = require("gridwit.cases.mutate")
local parts = require("gridwit.cases.parts")
local patterns = require("gridwit.cases.patterns")
local streams = require("gridwit.cases.streams")
local tables = require("gridwit.support.tables")

local now = require("gridwit.core").system.wall_seconds

---@class gridwit.Sampler
---@field space gridwit.Cases
---@field random gridwit.Random
---@field most gridwit.Size
---@field avoid fun(size: gridwit.Size): boolean Sizes to pass over for now.
---@field private parents gridwit.Case[] What mutations start from.
---@field private answers table<string, true>
---@field private patterns gridwit.Patterns
local Sampler = {}
Sampler.__index = Sampler

local sampler = {}

---How far a side, or the length of a list, goes beyond its least. "long" is one side at its most and the other small.
---@alias gridwit.Reach "small"|"medium"|"long"|"any"|"largest"
local SIDES, LENGTHS = { small = 5, medium = 24 }, { small = 30, medium = 200 }
local SMALL_SHARE = 0.6 -- Of a short range.
local MOST_CLIMBS, CLIMBED_CELLS, CLIMB_MICROSECONDS = 16, 2000, 1000
local MAX_PARENTS, WASTE_SHARE = 300, 0.2
local MUTATED_SHARE, CORNERED_SHARE, PATTERNED_SHARE, LOPSIDED_SHARE = 0.25, 0.15, 0.4, 0.2

---Says no to sizes at which the reference has been too slow, while such solves have had more than their share of time.
---@param space gridwit.Cases
---@return fun(size: gridwit.Size): boolean
local function too_costly(space)
    local began, slow, before = now(), space.too_slow, space.too_slow.seconds
    local least = cases.cells(space.least)
    return function(size)
        local smallest = slow.smallest
        local wasteful = slow.seconds - before > WASTE_SHARE * (now() - began)
        return wasteful and smallest ~= nil and cases.cells(size) > math.max(cases.cells(smallest) // 2, least)
    end
end

---@param space gridwit.Cases
---@param random gridwit.Random
---@param most? gridwit.Size the judge's by default
---@return gridwit.Sampler
function sampler.new(space, random, most)
    local source = { space = space, random = random, most = most or space.most, parents = {}, answers = {} }
    source.patterns, source.avoid = patterns.new(), too_costly(space)
    return setmetatable(source, Sampler)
end

---Lets later cases be mutations of this one.
---@param case gridwit.Case
function Sampler:adopt(case)
    local count = #self.parents
    self.parents[count < MAX_PARENTS and count + 1 or self.random:integer(1, count)] = case
end

---The edge cases within its sizes, which it may then mutate.
---@return gridwit.Stream
function Sampler:edge_cases()
    local edge_cases = self.space:edge_cases(function(size)
        return cases.fits(size, self.most) and not self.avoid(size)
    end)
    return streams.filter(edge_cases, function(case)
        self:adopt(case)
        return true
    end)
end

---@private
---@param least integer
---@param most integer
---@param reach gridwit.Reach
---@return integer
function Sampler:side(least, most, reach)
    local random, span = self.random, math.max(0, most - least)
    if reach == "largest" then
        return least + span
    end
    span = math.min(
        reach == "small" and math.ceil(SMALL_SHARE * span) or span,
        (self.space.game.input.noun and LENGTHS or SIDES)[reach] or span
    )
    while reach == "any" and span > SIDES.medium and random:chance(0.5) do
        span = span // 2
    end
    return least + (random:chance(0.06) and 0 or math.max(random:integer(0, span), random:integer(0, span)))
end

---@param reach? gridwit.Reach by default mostly small, since small inputs are cheap and catch most faults
---@return gridwit.Size
function Sampler:size(reach)
    reach = reach or self.random:pick({ "small", "small", "small", "medium", "medium", "long", "any", "largest" })
    local least, most = self.space.least, self.most
    local down, across = reach, reach
    if reach == "long" then
        down, across = table.unpack(self.space.square and { "medium" } or self.random:shuffle({ "largest", "small" }))
    end
    local rows = self:side(least.rows, most.rows, down)
    if self.space.square or reach ~= "largest" and reach ~= "long" and self.random:chance(0.25) then
        return { rows = rows, cols = math.max(least.cols, math.min(rows, most.cols)) }
    end
    return { rows = rows, cols = self:side(least.cols, most.cols, across) }
end

---As `generate`, but its work is counted, and a style that climbs takes only a few steps.
---@param size gridwit.Size
---@param style gridwit.Style
---@param palette? gridwit.Palette
---@return gridwit.Instance?
function Sampler:instance(size, style, palette)
    local space, game = self.space, self.space.game
    local options = tables.overlay(palette, { size = game.input:size_option(size), style = style.name })
    local request = not self.avoid(size) and generation.request(game, options)
    if not request then
        return nil
    end
    function request.charge(microseconds)
        space:charge(microseconds)
    end
    if style.climbs then
        local steps =
            math.min(style.climbs, self.random:integer(1, MOST_CLIMBS), 1 + CLIMBED_CELLS // cases.cells(size))
        request.style = tables.overlay(style, { climbs = steps })
        space:charge(steps * CLIMB_MICROSECONDS)
    end
    return (generation.make(game, self.random, request))
end

---An instance of some style, with its main grid laid anew if it has one.
---@param size gridwit.Size
---@param pattern? gridwit.Pattern a new one by default
---@return gridwit.Case? case
---@return gridwit.Pattern? pattern
function Sampler:patterned(size, pattern)
    local random, space = self.random, self.space
    local style = random:pick(space.game.styles)
    local sample = self:instance(size, style)
    local part = sample and parts.main_grid(space.game.input, sample)
    if not part or not part.domain(1) then
        return space:make(sample, style.name)
    end
    self.patterns:learn(part)
    pattern = pattern or self.patterns:invent(random, part)
    return space:make(part.put(self.patterns:lay(random, pattern, part.board:size())), "random"), pattern
end

---@param size gridwit.Size
---@return gridwit.Case?
function Sampler:generated(size)
    local random, game = self.random, self.space.game
    local style, domain = random:pick(game.styles), game.input:domain()
    if domain and random:chance(PATTERNED_SHARE) then
        return (self:patterned(size))
    end
    local palette = domain
        and style.takes_values
        and random:chance(LOPSIDED_SHARE)
        and patterns.lopsided(random, domain)
    local instance = self:instance(size, style, palette or nil)
    return self.space:make(instance, style.name)
end

---A small case in the far corner of a large grid, where an array that is one short, or a loop that stops early, shows.
---@private
---@param size gridwit.Size
---@return gridwit.Case?
function Sampler:cornered(size)
    local random, space = self.random, self.space
    local small = space:beyond_least(random:integer(0, SIDES.small), size)
    local sample = cases.cells(small) < cases.cells(size) and self:instance(small, random:pick(space.game.styles))
    local part = sample and not self.avoid(size) and parts.main_grid(space.game.input, sample)
    if not part or not part.domain(1) then
        return nil
    end
    local rows, filler = part.rows, random:pick({ part.domain(1):at(1), part.domain(1):at(1), part.rows[1][1] })
    return space:make(part.put(edits.pad(rows, size, size.rows - #rows, size.cols - #rows[1], filler)), "corner")
end

---@private
---@param size gridwit.Size which the parent need only be near
---@return gridwit.Case?
function Sampler:mutated(size)
    local random, space = self.random, self.space
    local parent = self.parents[1] and random:pick(self.parents)
    -- The nearest in size of a few, so that sizes keep their shares.
    for _ = 1, parent and 3 or 0 do
        local rival = random:pick(self.parents)
        if math.abs(cases.cells(rival) - cases.cells(size)) < math.abs(cases.cells(parent) - cases.cells(size)) then
            parent = rival
        end
    end
    local is_near = parent and math.abs(math.log(cases.cells(parent) / math.max(1, cases.cells(size)), 2)) <= 2
    if not is_near or self.avoid(parent) then
        return nil
    end
    local changed = mutate.freely(random, space.game, parent.instance)
    return space:make(mutate.cut(random, space.game, changed, self.most), "mutation")
end

---@param size gridwit.Size which a mutation need only be near
---@return gridwit.Case?
function Sampler:draw(size)
    local at_limit = size.rows == self.most.rows or size.cols == self.most.cols
    local case = at_limit and self.random:chance(CORNERED_SHARE) and self:cornered(size)
        or self.random:chance(MUTATED_SHARE) and self:mutated(size)
        or self:generated(size)
    -- Breeding from each new answer works its way out to extreme ones.
    if case and not self.answers[case.expected] then
        self.answers[case.expected] = true
        self:adopt(case)
    end
    return case
end

---@param reach? gridwit.Reach
---@return gridwit.Stream # endless
function Sampler:stream(reach)
    return function()
        return self:draw(self:size(reach)) or false
    end
end

return sampler
