-- How a puzzle's input becomes the arguments of a judge's function.
--
-- A wrapper keeps each field as a list of texts: its lines, or some words of one line. Every language's template has
-- the same three helpers for that (stub_lines, stub_words and stub_count), so the reading is written here once.
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

---@class gridwit.Argument
---@field name string
---@field variable string What the wrapper keeps its texts in.
---@field item "text"|"number"|"row" What each text is to a language with no declared types. A row is split into cells.
---@field is_single? boolean One item, and not a list of them.
---@field is_size? boolean
---@field is_unspaced? boolean Whether a cell is a character of a text, and not a word.
---@field is_wide? boolean Whether its numbers need 64 bits.

---@class gridwit.Call
---@field class? string
---@field method string
---@field reading string[][] In order, each variable and the expression that reads it.
---@field fields gridwit.Argument[] With the sizes.
---@field arguments gridwit.Argument[] Without them.
---@field cases? { first: integer, count: string, labelled: boolean } From this step on, all is repeated.
---@field obstacle? string Why this input cannot be read so.

---A language's statements, as formats.
---@class gridwit.Forms
---@field declare string Of a variable and its value.
---@field print string Of the function's call.
---@field open_loop string Counts `stub_case` from 1 to a number.
---@field close_loop string
---@field label string Prints "#" and `stub_case`.

local call = {}

local ALL = -1
local HEADERS = { side = { "n" }, count = { "n" }, size = { "rows", "cols" }, none = {} }

---@param entry string
---@return string? class
---@return string method
local function split_entry(entry)
    local class, method = entry:match("^([%a_][%w_]*)%.([%a_][%w_]*)$")
    if not class and not entry:find("^[%a_][%w_]*$") then
        errors.misuse("text.entry must be a name or Class.method, not %s", errors.show(entry))
    end
    return class, method or entry
end

---@param plan gridwit.Call
---@param name string
---@param expression string
---@return string variable
local function read(plan, name, expression)
    local variable = ("stub_%d_%s"):format(#plan.reading + 1, name:gsub("[^%w]", "_"))
    table.insert(plan.reading, { variable, expression })
    return variable
end

---@param plan gridwit.Call
---@param field table
---@param expression string
local function add(plan, field, expression)
    field.variable = read(plan, field.name, expression)
    table.insert(plan.fields, field)
end

---Rows are lists of numbers where the judge writes spaced numbers, and otherwise strings.
---@param plan gridwit.Call
---@param game gridwit.Game
local function add_board(plan, game)
    local sizes, allowed = HEADERS[game.input.text.header], tables.positions(game.input.limits.values or {})
    local header = sizes[1] and read(plan, "line", "stub_lines(1)")
    for index, name in ipairs(sizes) do
        local field = { name = name, item = "number", is_single = true, is_size = true }
        add(plan, field, ("stub_words(%s, %d, 1)"):format(header, index - 1))
    end
    local field =
        { name = "board", item = game.input.text.spaced and "row" or "text", is_unspaced = not game.input.text.spaced }
    for value in pairs(allowed) do
        field.is_wide = field.is_wide or math.abs(value) >= 1 << 31
    end
    for _, value in pairs(game.input.text.symbols) do
        field.item = allowed[value] and "text" or field.item
    end
    add(plan, field, ("stub_lines(%d)"):format(ALL))
end

---@param game gridwit.Game
---@return gridwit.Call
function call.of(game)
    local class, method = split_entry(game.input.text.entry)
    local plan = { class = class, method = method, reading = {}, fields = {} }
    add_board(plan, game)
    plan.arguments = tables.filter(plan.fields, function(field)
        return not field.is_size
    end)
    return plan
end

---The statements that read the input, and print what the function returns.
---@param plan gridwit.Call
---@param forms gridwit.Forms
---@param expression string the call
---@return string
function call.body(plan, forms, expression)
    local statements = tables.map(plan.reading, function(step)
        return forms.declare:format(table.unpack(step))
    end)
    local cases = plan.cases
    statements[#statements + 1] = cases and cases.labelled and forms.label or nil
    statements[#statements + 1] = forms.print:format(expression)
    if not cases then
        return table.concat(statements, "\n")
    end
    local repeated = ("\n" .. table.concat(statements, "\n", cases.first)):gsub("\n", "\n    ")
    statements[cases.first] = forms.open_loop:format(cases.count) .. repeated .. "\n" .. forms.close_loop
    return table.concat(statements, "\n", 1, cases.first)
end

return call
