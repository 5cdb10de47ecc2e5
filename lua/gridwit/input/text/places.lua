-- Where a sheet's cells stood in the text, for the rules' refusals. Rows that C took together are noted as one run.
local refusals = require("gridwit.input.text.refusals")

---@class gridwit.text.Run
---@field first integer Its first cell's index.
---@field count integer Of its cells.
---@field place gridwit.text.Place
---@field layout gridwit.core.RowLayout

---@class gridwit.text.Places
---@field private cells table<integer, gridwit.text.Place> By index, from 1.
---@field private runs gridwit.text.Run[]
---@field private room integer How many more may be noted.
local Places = {}
Places.__index = Places

local MOST_NOTED = 1 << 18

---@return gridwit.text.Places
function Places.new()
    return setmetatable({ cells = {}, runs = {}, room = MOST_NOTED }, Places)
end

---@param first integer an index from 0
---@param place gridwit.text.Place
---@param count integer cells, a character apart
function Places:note(first, place, count)
    for offset = 0, math.min(count, self.room) - 1 do
        self.cells[first + offset + 1] = place + offset
    end
    self.room = self.room - count
end

---@param run gridwit.text.Run
function Places:note_run(run)
    if #self.runs < MOST_NOTED then
        self.runs[#self.runs + 1] = run
    end
end

---Writes a run out again, as far as one of its cells.
---@param run gridwit.text.Run
---@param index integer
---@param spell fun(index: integer): string
---@return gridwit.text.Place
local function place_in_run(run, index, spell)
    local layout, pieces = run.layout, { run.layout.before }
    for earlier = run.first, index - 1 do
        local ends_row = (earlier - run.first + 1) % layout.cols == 0
        pieces[#pieces + 1] = spell(earlier) .. (ends_row and layout.after .. layout.before or layout.between)
    end
    local text = table.concat(pieces)
    return refusals.advance(run.place, text, 1, #text + 1)
end

---@param index integer from 0
---@param spell? fun(index: integer): string a stored cell as it is written, if that is known
---@return gridwit.text.Place? place
---@return boolean? exact If not, the cell comes later.
function Places:find(index, spell)
    if self.cells[index + 1] then
        return self.cells[index + 1], true
    end
    for _, run in ipairs(self.runs) do
        if index >= run.first and index < run.first + run.count then
            local is_exact = spell and not run.layout.blanks
            local known = is_exact and index or index - (index - run.first) % run.layout.cols
            local place = place_in_run(run, known, spell or function()
                return ""
            end)
            return is_exact and place or refusals.place((refusals.line(place))), is_exact
        end
    end
end

return Places
