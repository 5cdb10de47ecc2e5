-- Conditions and effects: the terms that rules are written in.
local description = require("gridwit.engine.world.description")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")

local add, pack = description.add, description.pack

---@class gridwit.Condition
---@field world gridwit.World
---@field number integer
---@field test integer
---@field parts? gridwit.Condition[] Of ALL and ANY.
---@field negated? boolean Of the others,
---@field body? string which have the rest of their record here.
---@field depth integer
---@field size integer
---@field opposite? gridwit.Condition
---@field vacuous? boolean Whether it holds only because it names no cell.
---@field lack? string What the board then lacks, if it has pieces that were meant for such cells.

---@class gridwit.Effect
---@field world gridwit.World
---@field number integer
---@field change integer

---One condition, or a list that must all hold.
---@alias gridwit.Conditions gridwit.Condition|gridwit.Condition[]

---One effect, or a list that are done in order.
---@alias gridwit.Effects gridwit.Effect|gridwit.Effect[]

local terms = { ALL = 0, ANY = 1, RANGE = 2, COUNT = 3, HOLDS = 4 }
terms.SET, terms.ADD, terms.WRAP, terms.ROTATE, terms.LOOK_UP = 0, 1, 2, 3, 4
terms.PUT, terms.TAKE, terms.CYCLE, terms.TILT = 5, 6, 7, 8

local MAX_NESTING, NO_EFFECTS = 500, {}

local condition_type = { __name = "condition", noun = "a condition" }
local effect_type = { __name = "effect", noun = "an effect" }

---Takes one of the world's own things of some type, or a list of them.
---@param world gridwit.World
---@param value any
---@param metatable { noun: string }
---@param name string
---@return any[]
function terms.several(world, value, metatable, name)
    if getmetatable(value) == metatable and value.world == world then
        return { value }
    end
    local list = type(value) == "table" and not getmetatable(value) and value or { value or false }
    local count = 0
    for _, item in pairs(list) do
        local found = getmetatable(item)
        if found ~= metatable then
            local shown = type(found) == "table" and found.noun or errors.show(item or value)
            errors.misuse("%s must be %s or a list of them, not %s", name, metatable.noun, shown)
        elseif item.world ~= world then
            errors.misuse("%s was made for another board: make it anew in each call of world", name)
        end
        count = count + 1
    end
    return count == #list and list or schema.refuse(value, name, "a list with no gaps")
end

---@param world gridwit.World
---@param test integer
---@param body string
---@param negated? boolean
---@return gridwit.Condition
function terms.test(world, test, body, negated)
    local number = add(world.written, "conditions", pack(test, negated, body))
    local condition =
        { world = world, number = number, test = test, negated = negated, body = body, depth = 0, size = 0 }
    return setmetatable(condition, condition_type)
end

---@param world gridwit.World
---@param test integer ALL or ANY
---@param given gridwit.Conditions
---@param name string
---@return gridwit.Condition
function terms.join(world, test, given, name)
    if getmetatable(given) == condition_type and given.world == world then
        return given
    end
    local parts = terms.several(world, given, condition_type, name)
    if #parts == 1 then
        return parts[1]
    end
    local depth, size = 0, 0
    for _, part in ipairs(parts) do
        depth, size = math.max(depth, part.depth + 1), size + part.size + 1
    end
    if depth > MAX_NESTING or size > description.MAX_RECORDS then
        errors.misuse("a condition may be at most %d deep, with %d parts", MAX_NESTING, description.MAX_RECORDS)
    end
    local number = add(world.written, "conditions", pack(test, parts))
    local condition = { world = world, number = number, test = test, depth = depth, size = size }
    condition.parts = table.move(parts, 1, #parts, 1, {})
    return setmetatable(condition, condition_type)
end

---Whether all of these conditions hold, or any of them, only because they name no cell.
---@param test integer ALL or ANY
---@param parts gridwit.Condition[]
---@return boolean vacuous
---@return string? lack as in the first of them that has one
function terms.is_vacuous(test, parts)
    local any, first = false, nil
    for _, part in ipairs(parts) do
        local vacuous, lack = part.vacuous, part.lack
        if part.parts then
            vacuous, lack = terms.is_vacuous(part.test, part.parts)
        end
        if not vacuous and test == terms.ALL then
            return false
        end
        any, first = any or vacuous or false, first or lack
    end
    return any, first
end

---@param condition gridwit.Condition
---@return gridwit.Condition
function terms.negate(condition)
    if not condition.opposite and condition.parts then
        local parts = {}
        for index, part in ipairs(condition.parts) do
            parts[index] = terms.negate(part)
        end
        condition.opposite = terms.join(condition.world, terms.ALL + terms.ANY - condition.test, parts, "none")
    elseif not condition.opposite then
        condition.opposite = terms.test(condition.world, condition.test, condition.body, not condition.negated)
    end
    return condition.opposite
end

---@param world gridwit.World
---@param given? gridwit.Conditions
---@param name string
---@return integer # the number of the condition that they all hold
function terms.when(world, given, name)
    if given == nil then
        return 0
    end
    return terms.join(world, terms.ALL, given, name).number
end

---@param world gridwit.World
---@param change integer
---@param body string
---@return gridwit.Effect
function terms.effect(world, change, body)
    local number = add(world.written, "effects", pack(change, body))
    return setmetatable({ world = world, number = number, change = change }, effect_type)
end

---@param world gridwit.World
---@param given? gridwit.Effects
---@param name string
---@return gridwit.Effect[]
function terms.effects(world, given, name)
    return given == nil and NO_EFFECTS or terms.several(world, given, effect_type, name)
end

---Guards a method against `thing.method(...)`, and against several things where it takes a list of them.
---@param self any
---@param metatable { noun: string }
---@param method string
---@param surplus? any the argument after its last
function terms.check_self(self, metatable, method, surplus)
    if getmetatable(self) ~= metatable then
        errors.misuse("%s is a method of %s: call it with a colon", method, metatable.noun)
    elseif surplus ~= nil then
        errors.misuse("%s has too many arguments: a list goes in braces, and so does a cell, as {row, col}", method)
    end
end

return terms
