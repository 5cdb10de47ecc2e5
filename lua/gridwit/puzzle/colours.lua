-- Roles and tints as terminal attributes. Only the basic colours are used, so that they follow the user's theme.
local colours = {}

---@alias gridwit.Colour "red"|"orange"|"yellow"|"green"|"teal"|"blue"|"purple"|"pink"|"brown"|"grey"

---A colour by name; or a number, where it matters only that kin look alike.
---@alias gridwit.Tint gridwit.Colour|integer

---@type table<gridwit.Colour, string>
colours.NAMED = {
    red = "31",
    orange = "33",
    yellow = "93",
    green = "32",
    teal = "36",
    blue = "34",
    purple = "35",
    pink = "95",
    brown = "2;33",
    grey = "90",
}

colours.BOLD, colours.FAINT = "1", "2"

local ROLES = {
    empty = colours.FAINT,
    wall = "2;7",
    hole = colours.FAINT,
    fresh = "1;7",
    gone = "1;31",
    actor = "1;7;33",
    trail = "36",
    goal = "1;32",
    margin = "2;33",
}
local NUMBERED = { "36", "32", "33", "35", "34", "31" }

---@param role gridwit.Role
---@param tint? gridwit.Tint
---@return string?
function colours.of(role, tint)
    local own, added = ROLES[role], colours.NAMED[tint]
    if math.type(tint) and (role == "tile" or role == "fresh") then
        added = NUMBERED[(tint - 1) % #NUMBERED + 1]
    end
    return own and added and own .. ";" .. added or own or added
end

---@param text string
---@param attributes? string
---@return string
function colours.paint(text, attributes)
    return attributes and "\27[" .. attributes .. "m" .. text .. "\27[0m" or text
end

return colours
