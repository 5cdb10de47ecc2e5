-- Judges how much a case adds to those already taken. A program may be wrong in any way, so two things are valued:
-- answers that have seldom come up, and inputs that are hard for known wrong solvers. An input on which one subtle
-- mistake shows is one where details matter, so it tends to catch that mistake's unlisted relatives too.
local cases = require("gridwit.cases")
local characters = require("gridwit.support.characters")

---@class gridwit.Variety
---@field mistakes gridwit.Mistake[]
---@field private max_cells number
---@field private taken table<string, integer> How many cases had each trait.
---@field private outputs table<gridwit.Case, table<gridwit.Mistake, string|false>>
local Variety = {}
Variety.__index = Variety

local variety = {}

---@param mistakes gridwit.Mistake[]
---@param max_cells? integer Larger cases are valued by their answers alone, since wrong solvers are slow on them.
---@return gridwit.Variety
function variety.new(mistakes, max_cells)
    local outputs = setmetatable({}, { __mode = "k" })
    return setmetatable(
        { mistakes = mistakes, max_cells = max_cells or math.huge, taken = {}, outputs = outputs },
        Variety
    )
end

---What a program with this mistake does: its tokens, "TLE" or "RE".
---@param mistake gridwit.Mistake
---@param case gridwit.Case
---@return string? # nothing if that is not known
function Variety:predict(mistake, case)
    local outputs = self.outputs[case] or {}
    self.outputs[case] = outputs
    if outputs[mistake] == nil then
        local output = mistake.run(case.instance)
        -- Where several outputs are right, any of them is as good as the expected one.
        outputs[mistake] = output and characters.tokens(case.accepts(output) and case.expected or output) or false
    end
    return outputs[mistake] or nil
end

---@param mistake gridwit.Mistake
---@param case gridwit.Case
---@return boolean
function Variety:exposes(mistake, case)
    local predicted = self:predict(mistake, case)
    return predicted ~= nil and predicted ~= characters.tokens(case.expected)
end

---@private
---@param case gridwit.Case
---@return string[]
function Variety:traits(case)
    local traits, exposed = { "answer " .. case.expected }, {}
    for index, mistake in ipairs(cases.cells(case) <= self.max_cells and self.mistakes or {}) do
        if self:exposes(mistake, case) then
            exposed[#exposed + 1] = index
            traits[#traits + 1] = "mistake " .. index
        end
    end
    traits[#traits + 1] = "mistakes " .. table.concat(exposed, " ")
    return traits
end

---@param case gridwit.Case
---@return number # the rarer its traits, the higher
function Variety:worth(case)
    local worth = 0
    for _, trait in ipairs(self:traits(case)) do
        worth = worth + 1 / (1 + (self.taken[trait] or 0))
    end
    return worth
end

---@param case gridwit.Case
function Variety:take(case)
    for _, trait in ipairs(self:traits(case)) do
        self.taken[trait] = (self.taken[trait] or 0) + 1
    end
end

return variety
