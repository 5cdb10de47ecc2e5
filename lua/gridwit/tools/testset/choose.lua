-- Chooses a package's tests. Nothing here looks at the clock, so a seed always gives the same ones.
local cases = require("gridwit.cases")
local core = require("gridwit.core")
local hunt = require("gridwit.cases.hunt")
local predictions = require("gridwit.cases.predictions")
local sampler = require("gridwit.cases.sampler")
local streams = require("gridwit.cases.streams")
local tables = require("gridwit.support.tables")

---@class gridwit.Selection
---@field space gridwit.Cases
---@field source gridwit.Sampler
---@field mistakes gridwit.Mistake[]
---@field sample gridwit.Case[]
---@field secret gridwit.Case[]
---@field inputs table<string, true>
local Selection = {}
Selection.__index = Selection

local SAMPLES, SAMPLE_SIDE, SAMPLE_LENGTH = 3, 5, 8
local MOST_EDGE_CASES, HUNTED_TESTS = 40, 80
local REACH_MICROSECONDS, HUNTED_MICROSECONDS = 1.5e6, 7e5
local PROBES = 4 -- boards of each size, to see whether it is within reach
local TRIES = 600 -- for any one thing that may not exist

---@param list gridwit.Case[]
---@param case gridwit.Case|false|nil
---@return boolean added
function Selection:add(list, case)
    if not case or self.inputs[case.input] then
        return false
    end
    self.inputs[case.input], list[#list + 1] = true, case
    return true
end

---Adds cases from a stream, and gives up as soon as one has been too slow to solve.
---@param list gridwit.Case[]
---@param count integer
---@param stream gridwit.Stream
function Selection:fill(list, count, stream)
    while count > 0 and self.space.too_slow.count == 0 do
        local case = stream()
        if case == nil then
            return
        end
        count = count - (self:add(list, case) and 1 or 0)
    end
end

---@param size gridwit.Size
---@param style gridwit.Style
---@return gridwit.Stream
function Selection:styled(size, style)
    return streams.limit(TRIES // 20, function()
        local space, seed = self.space, self.source.random:integer(1, math.maxinteger)
        local options = { seed = seed, size = space.game.input:size_option(size), style = style.name }
        return space:make(space.puzzle:generate(options), style.name) or false
    end)
end

---Where nobody has chosen the largest size, lowers it to one whose boards can be solved, and passes over the rare
---board of a smaller size that cannot.
---@param space gridwit.Cases
local function keep_within_reach(space)
    if not space.game.input.has_default_sizes then
        return
    end
    space.most_work = REACH_MICROSECONDS
    for side = space.least.rows + 1, space.most.rows do
        for seed = 1, PROBES do
            local board = space.puzzle:generate({ seed = seed, size = side })
            if board and (space.game.trial(board, nil, REACH_MICROSECONDS) or {}).status == "stopped" then
                space.most = { rows = side - 1, cols = side - 1 }
                return
            end
        end
    end
end

---Small enough to follow by hand, and with different answers where that can be had.
function Selection:add_samples()
    local space, answers = self.space, {}
    local function side(name)
        return math.max(
            space.least[name],
            math.min(space.most[name], space.game.input.noun and SAMPLE_LENGTH or SAMPLE_SIDE)
        )
    end
    local function usual()
        return self:styled({ rows = side("rows"), cols = side("cols") }, space.game.styles[1])
    end
    local different = streams.filter(usual(), function(case)
        local new = not answers[case.expected]
        answers[case.expected] = true
        return new
    end)
    local rest = streams.chain(usual(), streams.limit(TRIES, self.source:stream()))
    self:fill(self.sample, SAMPLES, streams.chain(different, rest))
end

---If there are too many, an even spread of them.
function Selection:add_edge_cases()
    local all, stream = {}, self.space:edge_cases()
    local function whatever_it_costs()
        return self.space:within(math.huge, stream)
    end
    for case in whatever_it_costs do
        if self.space.too_slow.count > 0 then
            return
        end
        all[#all + 1] = case or nil
    end
    for index, case in ipairs(all) do
        if index * MOST_EDGE_CASES // #all > (index - 1) * MOST_EDGE_CASES // #all and self:add(self.secret, case) then
            self.source:adopt(case)
        end
    end
end

---Every style at the largest size, and the default one at the other corners of the limits.
function Selection:add_limits()
    local space = self.space
    local least, most, styles = space.least, space.most, space.game.styles
    self:fill(self.secret, 1, self:styled(least, styles[1]))
    if not space.square and space.least.cols < space.most.cols then
        self:fill(self.secret, 1, self:styled({ rows = least.rows, cols = most.cols }, styles[1]))
        self:fill(self.secret, 1, self:styled({ rows = most.rows, cols = least.cols }, styles[1]))
    end
    for _, style in ipairs(styles) do
        self:fill(self.secret, 2, self:styled(most, style))
    end
end

---The inputs that `stress` would spend its first runs on, for the mistakes that nobody has thought of.
function Selection:add_hunted()
    local stream, tries = hunt.stream(self.source), 0
    self:fill(self.secret, HUNTED_TESTS, function()
        local case = self.space:within(HUNTED_MICROSECONDS, stream)
        tries = case and 0 or tries + 1
        if tries < TRIES then
            return case and case.origin ~= "edge" and case
        end
    end)
end

---@param mistake gridwit.Mistake
function Selection:add_trap(mistake)
    local function exposes(case)
        return predictions.exposes(mistake, case)
    end
    if tables.find(self.secret, exposes) then
        return
    end
    local candidates = streams.chain(self.space:edge_cases(), streams.limit(TRIES, self.source:stream()))
    self:fill(self.secret, 1, streams.filter(candidates, exposes))
end

---@param space gridwit.Cases
---@param seed integer
---@return gridwit.Selection
return function(space, seed)
    keep_within_reach(space)
    local selection = setmetatable({
        space = space,
        source = sampler.new(space, core.random.new(seed)),
        mistakes = space.game.mistakes(),
        sample = {},
        secret = {},
        inputs = {},
    }, Selection)
    selection:add_samples()
    selection:add_edge_cases()
    selection:add_limits()
    selection:add_hunted()
    -- The smallest first, so that a wrong program is turned away soon and on an input that can be read.
    tables.sort_by(selection.secret, cases.cells)
    for _, mistake in ipairs(selection.mistakes) do
        selection:add_trap(mistake)
    end
    tables.sort_by(selection.secret, cases.cells)
    return selection
end
