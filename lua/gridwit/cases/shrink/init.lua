-- Makes a failure as small as it can, keeping it legal and keeping its verdict.
--
-- Removing parts soon stalls on a board that fails only as a whole. So between descents it also hunts afresh at
-- smaller sizes, moves tiles, and wanders among the failures of the same size in search of one that can be cut.
-- Effort is counted in tries, so the result repeats unless the clock cuts in.
local cases = require("gridwit.cases")
local core = require("gridwit.core")
local irrelevant = require("gridwit.cases.shrink.irrelevant")
local mutate = require("gridwit.cases.mutate")
local passes = require("gridwit.cases.shrink.passes")
local sampler = require("gridwit.cases.sampler")
local simplicity = require("gridwit.cases.shrink.simplicity")
local streams = require("gridwit.cases.streams")

local now = core.system.wall_seconds

---@class gridwit.Shrinker
---@field space gridwit.Cases
---@field program gridwit.Contestant
---@field best gridwit.Trial
---@field seed integer
---@field finished boolean Whether it is certain that no row, column, block or tile of the best can go.
---@field searching_until number The time after this is kept for settling what the searches found.
---@field searches integer
local Shrinker = {}
Shrinker.__index = Shrinker

local LEAP_TRIES, HUNT_TRIES, WANDER_STEPS, STEP_TRIES, CUT_TRIES = 300, 2500, 250, 40, 8
local SEARCH_SHARE, IRRELEVANT_SHARE, BOLD_SHARE = 0.75, 0.1, 0.15
local RESTARTS, SMALL_CELLS, MANY_TILES = 4, 100, 100

---@param share number
---@param deadline number
---@return number # the time that share of the way to it
local function partway(share, deadline)
    return now() + share * (deadline - now())
end

---Each search has numbers of its own, since how far one reads ahead depends on the cores.
---@return gridwit.Random
function Shrinker:random()
    self.searches = self.searches + 1
    return core.random.new(self.seed, self.searches)
end

---@param share number of the time that is left for searching
---@return number deadline
function Shrinker:allow(share)
    return partway(share, self.searching_until)
end

---@param stream gridwit.Stream
---@param deadline number
---@return gridwit.Trial? failure
---@return boolean exhausted
function Shrinker:find(stream, deadline)
    return self.program:first(stream, function(trial)
        return trial.verdict == self.best.verdict
    end, deadline)
end

---The simpler cases that a pass offers, after its first few edits.
---@param pass gridwit.Pass
---@param skipped integer
---@param positions table<gridwit.Case, integer> is told how many edits came before each
---@return gridwit.Stream
function Shrinker:offers(pass, skipped, positions)
    local instance, simpler = self.best.case.instance, simplicity.below(self.space, self.best.case)
    local position = -1
    local next_edit = coroutine.wrap(function()
        pass(instance, self.space, function(...)
            position = position + 1
            if position >= skipped then
                coroutine.yield(...)
            end
        end)
    end)
    local function build(edit, ...)
        return edit and (simpler((edit(...))) or false)
    end
    return function()
        local case = build(next_edit())
        if case then
            positions[case] = position
        end
        return case
    end
end

---Goes through one pass, keeping each gain.
---@param pass gridwit.Pass
---@param deadline number
---@return boolean completed
function Shrinker:sweep(pass, deadline)
    local skipped = 0
    while true do
        local positions = setmetatable({}, { __mode = "k" })
        local found, exhausted = self:find(self:offers(pass, skipped, positions), deadline)
        if not found then
            return exhausted
        end
        local halved = 2 * cases.cells(found.case) <= cases.cells(self.best.case)
        self.best, skipped = found, halved and 0 or positions[found.case]
    end
end

---Repeats some passes until none gains anything.
---@param list gridwit.Pass[]
---@param deadline number
---@return boolean settled false if time ran out, or the reference could not judge some edit
function Shrinker:descend(list, deadline)
    local unsolved
    repeat
        local before = self.best
        unsolved = self.space.too_slow.count
        for _, pass in ipairs(list) do
            if not self:sweep(pass, deadline) then
                return false
            end
        end
    until self.best == before
    return self.space.too_slow.count == unsolved
end

---A size below the best one's, unless the judge allows none.
---@param random gridwit.Random
---@param share number of the way down to the least size; it is at least one line
---@return gridwit.Size?
function Shrinker:smaller(random, share)
    local size, least = self.best.case, self.space.least
    local function reduced(side)
        return math.max(least[side], size[side] - math.max(1, math.floor(share * (size[side] - least[side]))))
    end
    local rows, cols = reduced("rows"), reduced("cols")
    if rows == size.rows and cols == size.cols then
        return nil
    elseif self.space.square or share > 0 or rows == size.rows or cols == size.cols then
        return { rows = rows, cols = cols }
    end
    -- What one side loses, the other may in part gain.
    local fewer, most = cases.cells(size) - 1, self.space.most
    return random:chance(0.5) and { rows = rows, cols = math.min(most.cols, fewer // math.max(1, rows)) }
        or { rows = math.min(most.rows, fewer // cols), cols = cols }
end

---Pieces of a case, some with a few cells changed to make up for what was lost.
---@param random gridwit.Random
---@param case gridwit.Case
---@param share number as for `smaller`
---@return gridwit.Stream
function Shrinker:cuts(random, case, share)
    local game = self.space.game
    return function()
        local piece = mutate.cut(random, game, case.instance, assert(self:smaller(random, share)))
        piece = piece and random:chance(0.5) and mutate.slightly(random, game, piece) or piece
        return self.space:make(piece, case.origin) or false
    end
end

---Looks for a failure of a smaller size, among fresh cases and pieces of the best.
---@param share number as for `smaller`
---@param tries integer
---@param deadline number
---@return boolean gained
function Shrinker:hunt(share, tries, deadline)
    local random = self:random()
    local most = self:smaller(random, share)
    if not most then
        return false
    end
    local source = sampler.new(self.space, random, most)
    local hunted = streams.chain(source:edge_cases(), source:stream())
    local pieces = self:cuts(random, self.best.case, share)
    local function either()
        return (random:chance(0.5) and hunted or pieces)()
    end
    local found = self:find(streams.limit(tries, either), deadline)
    self.best = found or self.best
    return found ~= nil
end

---Walks from failure to neighbouring failure, and at each tries a few cuts.
---@param deadline number
---@return boolean gained
function Shrinker:wander(deadline)
    local here = self.best
    for _ = 1, self:smaller(self:random(), 0) and WANDER_STEPS or 0 do
        local random, instance = self:random(), here.case.instance
        local function neighbour()
            local case = self.space:make(mutate.slightly(random, self.space.game, instance), here.case.origin)
            return case and case.input ~= here.case.input and cases.fits(case, here.case) and case or false
        end
        local found = self:find(streams.limit(STEP_TRIES, neighbour), deadline)
        here = found or here
        found = self:find(streams.limit(CUT_TRIES, self:cuts(self:random(), here.case, 0)), deadline)
        if found or now() > deadline then
            self.best = found or self.best
            return found ~= nil
        end
    end
    return false
end

---Gets a large failure down quickly, before any time goes on its single cells.
function Shrinker:leap()
    -- A fault first met on a large edge case often shows on tiny inputs too, and those cost least to try.
    if cases.cells(self.best.case) > SMALL_CELLS then
        self:hunt(0.9, LEAP_TRIES, self:allow(0.15))
    end
    local deadline = self:allow(0.5)
    repeat
        self:descend(passes.QUICK, deadline)
    until cases.cells(self.best.case) <= SMALL_CELLS or not self:hunt(0.5, LEAP_TRIES, deadline)
end

---Descends from a few other failures of the same size, which may bottom out with fewer tiles.
---@param deadline number
function Shrinker:restart(deadline)
    local cheap = cases.cells(self.best.case) <= SMALL_CELLS and self.best.verdict ~= "TLE"
    local size = self.best.case
    -- Edge cases first, as they were made to have few tiles.
    local edge_cases = streams.filter(
        self.space:edge_cases(function(edge)
            return cases.fits(edge, size)
        end),
        function(edge)
            return edge.input ~= self.best.case.input
        end
    )
    for _ = 1, cheap and RESTARTS or 0 do
        local kept = self.best
        local source = sampler.new(self.space, self:random(), kept.case)
        local function same_size()
            return source:draw(kept.case) or false
        end
        local other = self:find(streams.chain(edge_cases, streams.limit(LEAP_TRIES, same_size)), deadline)
        if not other then
            return
        end
        self.best = other
        self:descend(passes.REMOVING, deadline)
        if not simplicity.below(self.space, kept.case)(self.best.case.instance) then
            self.best = kept
        end
    end
end

---@return boolean gained
function Shrinker:escape()
    local before = self.best
    if not self:hunt(0, HUNT_TRIES, self:allow(0.35)) and not self:wander(self:allow(0.5)) then
        self:restart(self:allow(0.4))
        self:descend(passes.REARRANGING, self:allow(0.6))
    end
    return self.best ~= before
end

---@return number # of the best, unless it is just a list
function Shrinker:tiles()
    local input = self.space.game.input
    return input.noun and 0 or simplicity.tiles(input, self.best.case)
end

---@param deadline number
function Shrinker:clear_irrelevant(deadline)
    self:sweep(irrelevant.pass(self.space, self.best.case, partway(IRRELEVANT_SHARE, deadline)), deadline)
end

---With many tiles, every pass costs hundreds of runs. So the bold ones go on only while they gain much, and the rest
---of the time goes on showing that no single part can go.
---@param deadline number
---@return boolean finished
function Shrinker:settle_crowded(deadline)
    self:sweep(irrelevant.bisection(partway(IRRELEVANT_SHARE, deadline)), deadline)
    self:clear_irrelevant(deadline)
    repeat
        local before = self:tiles()
        self:descend(passes.DROPPING, partway(BOLD_SHARE, deadline))
    until self:tiles() >= 0.9 * before
    return self:descend(passes.SINGLE, deadline)
end

---Takes away all that can go.
---@param deadline number
function Shrinker:settle(deadline)
    self:clear_irrelevant(deadline)
    self.finished = self:tiles() > MANY_TILES and self:settle_crowded(deadline)
    if self:tiles() <= MANY_TILES then
        self:descend(passes.DROPPING, deadline)
        self.finished = self:descend(passes.REMOVING, deadline)
    end
end

---@param deadline number
function Shrinker:run(deadline)
    self.searching_until = partway(SEARCH_SHARE, deadline)
    self:leap()
    local escaped_from
    repeat
        self:settle(deadline)
        -- A second escape from the same size would mostly repeat the first, and among many tiles chance finds none.
        local cells = cases.cells(self.best.case)
        local escaped = self.finished and cells ~= escaped_from and self:tiles() <= MANY_TILES and self:escape()
        escaped_from = cells
    until not escaped
end

---@param space gridwit.Cases
---@param program gridwit.Contestant
---@param failure gridwit.Trial
---@param seed integer
---@return gridwit.Shrinker
return function(space, program, failure, seed)
    return setmetatable({ space = space, program = program, best = failure, seed = seed, searches = 0 }, Shrinker)
end
