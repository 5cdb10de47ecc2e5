-- How a puzzle's input becomes the arguments of a judge's function.
--
-- A wrapper keeps each field as a list of texts: its lines, or some words of one line. Every language's template has
-- the same three helpers for that (stub_lines, stub_words and stub_count), so the reading is written here once.
local domains = require("gridwit.input.domain")
local errors = require("gridwit.support.errors")
local layouts = require("gridwit.input.layout")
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
---@field cases? { first: integer, count: string } From this step on, all is repeated.
---@field labelled boolean Whether the judge wants "#1" before the first case's answer, and so on.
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
local HEADERS =
    { side = { "n" }, count = { "n" }, size = { "rows", "cols" }, ["cols-rows"] = { "cols", "rows" }, none = {} }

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

---@param domain gridwit.Domain?
---@return boolean
local function is_wide(domain)
    return domain ~= nil and not domain:lies_within(-(1 << 31), (1 << 31) - 1)
end

---Rows are lists of numbers where the judge writes spaced numbers, and otherwise strings.
---@param name string
---@param format gridwit.Text
---@param domain gridwit.Domain?
---@return table
local function grid_argument(name, format, domain)
    local item = format.spaced and "row" or "text"
    for _, value in pairs(format.symbols) do
        item = domain and domain:rank(value) and "text" or item
    end
    return { name = name, item = item, is_unspaced = not format.spaced, is_wide = is_wide(domain) }
end

---@param plan gridwit.Call
---@param input gridwit.Input
local function add_board(plan, input)
    local sizes = HEADERS[input.text.header]
    local header = sizes[1] and read(plan, "line", "stub_lines(1)")
    for index, name in ipairs(sizes) do
        local field = { name = name, item = "number", is_single = true, is_size = true }
        add(plan, field, ("stub_words(%s, %d, 1)"):format(header, index - 1))
    end
    add(plan, grid_argument("board", input.text, input:domain()), ("stub_lines(%d)"):format(ALL))
end

---@param field gridwit.Field an integer, a word, a cell or a list
---@return table argument
---@return integer words in each item
local function items_argument(field)
    local argument, words = { name = field.name, item = "number", is_size = field.sizes ~= nil }, 0
    for _, item in ipairs(field.items or { field }) do
        words = words + (item.kind == "cell" and 2 or 1)
        if item.kind == "word" then
            argument.item = "text"
        elseif item.kind == "integer" then
            local least, most = layouts.range(field.home, item.least)[1], layouts.range(field.home, item.most)[2]
            argument.is_wide = argument.is_wide or is_wide(domains.between(least, most))
        end
    end
    if field.spaced == false then
        argument.item, argument.is_single, argument.is_unspaced = "text", true, true
    elseif field.items and not field.inline and words > 1 then
        argument.item = "row"
    end
    argument.is_single = argument.is_single or not field.items and words == 1
    return argument, words
end

---@param plan gridwit.Call
---@param field gridwit.Field
---@param length gridwit.Length
---@param is_last boolean whether it may take all that is left
---@return string # an expression
local function count_of(plan, field, length, is_last)
    if type(length) == "string" then
        return ("stub_count(%s)"):format(tables.named(plan.fields, length).variable)
    elseif type(length) ~= "number" and not is_last then
        plan.obstacle = ("the input does not state the length of %s, so write a program that reads it"):format(
            field.name
        )
    end
    return tostring(type(length) == "number" and length or ALL)
end

---@param plan gridwit.Call
---@param field gridwit.Field one that shares a line
---@param argument gridwit.Argument
---@param words integer in one item
---@return integer|string # how many words of the line are the field's, or an expression for that
local function word_count(plan, field, argument, words)
    if field.ends_line then
        return ALL
    elseif argument.is_single then
        return 1
    end
    return field.items and words .. " * " .. count_of(plan, field, field.count, false) or words
end

---@param plan gridwit.Call
---@param layout gridwit.Layout
local function add_fields(plan, layout)
    local line, taken
    for index, field in ipairs(layout.fields) do
        local is_last = index == #layout.fields and not plan.cases
        if field.layout and is_last then
            plan.cases = { first = #plan.reading + 1, count = count_of(plan, field, field.count, false) }
            for _, earlier in ipairs(plan.fields) do
                earlier.is_size = earlier.is_size or earlier.name == field.count
            end
            add_fields(plan, field.layout)
        elseif field.layout then
            plan.obstacle = ("%s must be the input's last field and its only cases"):format(field.name)
        elseif field.kind == "grid" or field.items and not field.inline then
            local argument = field.items and items_argument(field)
                or grid_argument(field.name, field.text, field.domain)
            add(plan, argument, ("stub_lines(%s)"):format(count_of(plan, field, field.rows or field.count, is_last)))
        else
            local argument, words = items_argument(field)
            local count = word_count(plan, field, argument, words)
            line, taken = line or read(plan, "line", "stub_lines(1)"), line and taken or 0
            add(plan, argument, ("stub_words(%s, %s, %s)"):format(line, taken, count))
            line, taken = not field.ends_line and line or nil, taken .. " + " .. count
        end
    end
end

---@param game gridwit.Game
---@return gridwit.Call
function call.of(game)
    local class, method = split_entry(game.input.text.entry)
    local plan = { class = class, method = method, reading = {}, fields = {}, labelled = game.judge.site == "swea" }
    if game.input.kind == "record" then
        add_fields(plan, game.input.layout)
    else
        add_board(plan, game.input)
    end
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
    statements[#statements + 1] = cases and plan.labelled and forms.label or nil
    statements[#statements + 1] = forms.print:format(expression)
    if not cases then
        return table.concat(statements, "\n")
    end
    local repeated = ("\n" .. table.concat(statements, "\n", cases.first)):gsub("\n", "\n    ")
    statements[cases.first] = forms.open_loop:format(cases.count) .. repeated .. "\n" .. forms.close_loop
    return table.concat(statements, "\n", 1, cases.first)
end

return call
