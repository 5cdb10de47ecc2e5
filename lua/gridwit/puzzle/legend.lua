-- How a definition's values are drawn, going by its symbols and its legend.
local colours = require("gridwit.puzzle.colours")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---@class gridwit.CellStyle
---@field written table<any, string> What is drawn for a value. The next three go by that.
---@field roles table<string, gridwit.Role>
---@field tints table<string, gridwit.Tint|false>
---@field joined table<string, boolean>
---@field legend gridwit.Legend

---@type table<string, gridwit.Role>
local ROLES = { [""] = "empty", [" "] = "empty", ["."] = "empty", ["#"] = "wall", ["@"] = "actor" }

local check_entry = schema.record({
    schema.string,
    schema.string,
    role = schema.choice("empty", "wall", "hole", "tile", "fresh", "gone", "actor", "trail", "goal", "margin"),
    colour = schema.choice(table.unpack(tables.keys(colours.NAMED))),
    joined = schema.boolean,
}, { 1, 2 })

---Each symbol that names no colour gets a tint of its own. Numbers get none, since there may be a great many.
local TINTS_BY_DEFAULT = {
    __index = function(tints, text)
        tints[text] = not ROLES[text] and not text:find("%d") and text:byte(-1) or false
        return tints[text]
    end,
}

---@type table<gridwit.Model, gridwit.CellStyle>
local styled = setmetatable({}, { __mode = "k" })

---@param model gridwit.Model
---@return gridwit.CellStyle
return function(model)
    if styled[model] then
        return styled[model]
    end
    local style, symbols =
        { written = {}, roles = tables.overlay(ROLES), joined = {}, legend = {} }, model.input:symbols()
    style.tints = setmetatable({}, TINTS_BY_DEFAULT)
    for place, symbol in ipairs(tables.keys(symbols)) do
        style.written[symbols[symbol]] = symbol
        style.tints[symbol] = style.tints[symbol] and place -- Tints with numbers in a row are the least alike.
    end
    for key, given in pairs(model.definition.legend or {}) do
        local name, value = ("definition.legend[%s]"):format(errors.show(key)), symbols[key] or key
        local entry = type(given) == "table" and check_entry(given, name)
            or { style.written[value] or tostring(key), schema.string(given, name) }
        local text = entry[1]
        style.written[value], style.roles[text] = text, entry.role or style.roles[text]
        style.tints[text], style.joined[text] =
            entry.colour or (entry.role or "tile") == "tile" and style.tints[text], entry.joined
        style.legend[#style.legend + 1] =
            { text = text, about = entry[2], role = style.roles[text] or "tile", tint = style.tints[text] or nil }
    end
    table.sort(style.legend, function(first, second)
        return first.text < second.text or first.text == second.text and first.about < second.about
    end)
    styled[model] = style
    return style
end
