-- Conditions and effects that an author gives as a function of a few variables and lone pieces. It is called for every
-- combination of their values, and C looks the answers up.
local callbacks = require("gridwit.support.callbacks")
local cells = require("gridwit.engine.world.cells")
local description = require("gridwit.engine.world.description")
local errors = require("gridwit.support.errors")
local pieces = require("gridwit.engine.world.pieces")
local schema = require("gridwit.support.schema")
local terms = require("gridwit.engine.world.terms")
local variables = require("gridwit.engine.world.variables")

---@class gridwit.world.Slot
---@field number integer As C has it.
---@field size integer
---@field value fun(rank: integer): any Nothing if it can never be so.
---@field rank fun(value: any): integer? Nothing for a cell off the board.

local lookups = {}

local MAX_COMBINATIONS, MAX_SLOTS = 1 << 22, 32

---@param variable gridwit.Variable
---@return gridwit.world.Slot
local function variable_slot(variable)
    return {
        number = variable.number,
        size = variable.most - variable.least + 1,
        value = function(rank)
            return variable.least + rank
        end,
        rank = function(value)
            return variables.rank(variable, value)
        end,
    }
end

local check_cell = schema.pair()

---@param kind gridwit.Pieces
---@return gridwit.world.Slot
local function piece_slot(kind)
    pieces.use(kind, "a test or update")
    if not kind.lone then
        errors.misuse("a test or update takes lone pieces, but world:pieces made %s", errors.show(kind.name))
    end
    local world, allowed = kind.world, {}
    for _, cell in ipairs(description.items(kind.on)) do
        allowed[cell] = true
    end
    return {
        number = ~kind.number,
        size = world.rows * world.cols,
        value = function(rank)
            return allowed[rank] and cells.place(world, rank)
        end,
        rank = function(value)
            local row, col = table.unpack(check_cell(value, "the new cell of " .. errors.show(kind.name)))
            return world.terrain:inside(row, col) and (row - 1) * world.cols + col - 1 or nil
        end,
    }
end

---@param world gridwit.World
---@param subjects (gridwit.Variable|gridwit.Pieces)[]
---@return gridwit.world.Slot[] slots
---@return integer combinations
local function slots_of(world, subjects)
    local slots, seen, combinations = {}, {}, 1
    subjects = getmetatable(subjects) and { subjects } or schema.table(subjects, "subjects")
    for index, subject in ipairs(subjects) do
        local is_piece = getmetatable(subject) == pieces.type
        terms.several(world, { subject }, is_piece and pieces.type or variables.type, "subjects")
        if seen[subject] then
            errors.misuse("subjects has %s twice", errors.show(subject.name))
        end
        slots[index], seen[subject] = (is_piece and piece_slot or variable_slot)(subject), true
        combinations = combinations * slots[index].size
        if combinations > MAX_COMBINATIONS or index > MAX_SLOTS then
            errors.misuse("a test or update may have %d subjects, with %d combinations", MAX_SLOTS, MAX_COMBINATIONS)
        end
    end
    return slots, combinations
end

---@param world gridwit.World
---@param subjects (gridwit.Variable|gridwit.Pieces)[]
---@param entry_for fun(slots: gridwit.world.Slot[], ...): integer is given their values
---@return string
local function tabulate(world, subjects, entry_for)
    local slots, combinations = slots_of(world, subjects)
    local entries, values = {}, {}
    world.tabulated = world.tabulated + combinations
    for index = 1, combinations do
        local rest, possible = index - 1, true
        for at, slot in ipairs(slots) do
            values[at], rest = slot.value(rest % slot.size), rest // slot.size
            possible = possible and values[at] ~= nil
        end
        entries[index] = possible and entry_for(slots, table.unpack(values, 1, #slots)) or description.NONE
    end
    return description.pack(slots, entries)
end

---@param world gridwit.World
---@param subjects (gridwit.Variable|gridwit.Pieces)[]
---@param test function
---@return gridwit.Condition
function lookups.test(world, subjects, test)
    schema.callback(test, "test")
    local body = tabulate(world, subjects, function(_, ...)
        return test(...) and 1 or 0
    end)
    return terms.test(world, terms.HOLDS, body)
end

---@param world gridwit.World
---@param subjects (gridwit.Variable|gridwit.Pieces)[]
---@param update function
---@return gridwit.Effect
function lookups.update(world, subjects, update)
    schema.callback(update, "update")
    local body = tabulate(world, subjects, function(slots, ...)
        local values, entry = table.pack(update(...)), 0
        if not values[1] then
            return description.NONE
        elseif values.n ~= #slots then
            callbacks.blame(
                "update",
                update,
                "must return one value for each subject (a cell is {row, col}), or nothing: %d, not %d",
                #slots,
                values.n
            )
        end
        for at = #slots, 1, -1 do
            local rank = slots[at].rank(values[at])
            if not rank then
                return description.NONE
            end
            entry = entry * slots[at].size + rank
        end
        return entry
    end)
    return terms.effect(world, terms.LOOK_UP, body)
end

return lookups
