-- A world's finite variables.
local cells = require("gridwit.engine.world.cells")
local description = require("gridwit.engine.world.description")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local terms = require("gridwit.engine.world.terms")

local pack = description.pack

---An integer in a range. A move that would take it out of the range cannot be made.
---@class gridwit.Variable
---@field world gridwit.World
---@field name string
---@field number integer
---@field least integer
---@field most integer
---@field cell? integer Where its value is drawn.
---@field is_item? boolean It is 1 once something of its name has been picked up.
local Variable = {}

local variables = { type = { __name = "variable", __index = Variable, noun = "a variable" } }

local check_value = schema.integer(-1000000000, 1000000000)
local check_options = schema.options({ least = check_value, most = check_value, start = check_value, at = schema.any })

---@param world gridwit.World
---@param name string
---@param options? { least: integer?, most: integer?, start: integer?, at: gridwit.Cells? }
---@return gridwit.Variable
function variables.new(world, name, options)
    options = check_options(options)
    local least, most = options.least or 0, options.most or 1
    local start = options.start or least
    if start < least or start > most then
        errors.misuse("%s starts at %d, which is not in %d..%d", errors.show(name), start, least, most)
    end
    local number = description.add(world.written, "variables", pack(most - least + 1, start - least))
    local cell = options.at and cells.one(world, options.at, "options.at")
    local variable = { world = world, name = name, number = number, least = least, most = most, cell = cell }
    world.variables[number + 1] = variable
    return setmetatable(variable, variables.type)
end

---@param variable gridwit.Variable
---@param value any
---@return integer # counted from its least
function variables.rank(variable, value)
    local whole = type(value) == "number" and math.tointeger(value)
    if not whole or whole < variable.least or whole > variable.most then
        local range = ("an integer in %d..%d"):format(variable.least, variable.most)
        schema.refuse(value, "a value of " .. errors.show(variable.name), range)
    end
    return whole - variable.least
end

---@param least integer
---@param most integer
---@return gridwit.Condition
function Variable:between(least, most)
    terms.check_self(self, variables.type, "between")
    local range = pack(self.number, variables.rank(self, least), variables.rank(self, most))
    return terms.test(self.world, terms.RANGE, range)
end

---@param value integer
---@return gridwit.Condition
function Variable:is(value, ...)
    terms.check_self(self, variables.type, "is", ...)
    return self:between(value, value)
end

---@param value integer
---@return gridwit.Condition
function Variable:is_not(value, ...)
    terms.check_self(self, variables.type, "is_not", ...)
    return terms.negate(self:is(value))
end

---@param value integer
---@return gridwit.Effect
function Variable:set(value)
    terms.check_self(self, variables.type, "set")
    return terms.effect(self.world, terms.SET, pack(self.number, variables.rank(self, value)))
end

---@param amount integer
---@return gridwit.Effect
function Variable:add(amount)
    terms.check_self(self, variables.type, "add")
    return terms.effect(self.world, terms.ADD, pack(self.number, check_value(amount, "amount")))
end

---Goes on to the next value, and from the last back to the first.
---@param times? integer
---@return gridwit.Effect
function Variable:toggle(times)
    terms.check_self(self, variables.type, "toggle")
    local amount = check_value(times or 1, "times") % (self.most - self.least + 1)
    return terms.effect(self.world, terms.WRAP, pack(self.number, amount))
end

return variables
