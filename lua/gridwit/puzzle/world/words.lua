-- A world's states and moves, as authors and players see them.
local callbacks = require("gridwit.support.callbacks")
local cells = require("gridwit.engine.world.cells")
local directions = require("gridwit.support.directions")

---What a rule's `name` and `caption` functions are told.
---@class gridwit.PieceMove
---@field piece? string Its name.
---@field direction? string
---@field distance? integer In steps.
---@field from? gridwit.PiecePlace
---@field to? gridwit.PiecePlace Absent if it has left the board.

---`{ row, col }` of a piece's first cell, row by row.
---@class gridwit.PiecePlace
---@field [integer] integer
---@field pose? string|integer

local words = {}

local NONE = -1
local WORDS_IN_NAMES = { pulls = "pull", jumps = "jump" }

---@param kind gridwit.Pieces
---@param spot integer
---@return gridwit.PiecePlace?
local function place_of(kind, spot)
    if spot == NONE then
        return nil
    end
    local size = kind.world.rows * kind.world.cols
    local place = cells.place(kind.world, spot % size) --[[@as gridwit.PiecePlace]]
    place.pose = kind.poses[spot // size + 1].name
    return place
end

---@param stage gridwit.world.Stage
---@param state string
---@return table<string, any> # by name: a variable's value, a lone piece's place, or a list of places
function words.value(stage, state)
    local value, ranks, spots = {}, stage.world:read(state)
    for index, variable in ipairs(stage.described.variables) do
        value[variable.name] = variable.least + ranks[index]
    end
    for index, kind in ipairs(stage.described.kinds) do
        local places = {}
        for nth, spot in ipairs(spots[index]) do
            places[nth] = place_of(kind, spot)
        end
        value[kind.name] = not kind.lone and places or places[1]
    end
    return value
end

---@param described gridwit.World
---@param move gridwit.core.Move
---@return gridwit.PieceMove
local function facts_of(described, move)
    local rule = described.rules[move[1] + 1]
    if not rule.verb then
        return {}
    end
    local kind, distance = described.kinds[move[4] + 1], move[3] > 0 and move[3] or nil
    local from, to = place_of(kind, move[5]), place_of(kind, move[6])
    return { piece = kind.name, direction = rule.directions[move[2] + 1], distance = distance, from = from, to = to }
end

---@param key string
---@param given string|function
---@param facts gridwit.PieceMove
---@return string
local function own_words(key, given, facts)
    local text = type(given) == "string" and given or given(facts)
    return type(text) == "string" and text or callbacks.refuse(key, given --[[@as function]], text, "text")
end

---@param described gridwit.World
---@param move gridwit.core.Move
---@return string # such as "up", "A:left:2" or "3,4:jump:down"
function words.name(described, move)
    local rule, facts = described.rules[move[1] + 1], facts_of(described, move)
    if not rule.verb or type(rule.name) == "function" then
        return own_words("name", rule.name, facts)
    end
    local kind, parts = described.kinds[move[4] + 1], {}
    if described.mover_count > 1 then
        parts[1] = kind.lone and kind.name or table.concat(facts.from, ",")
    end
    parts[#parts + 1] = rule.name
        or WORDS_IN_NAMES[rule.verb]
        or rule.verb == "glides" and kind.verbs.steps and "glide"
        or nil
    parts[#parts + 1] = facts.direction or ("to:" .. table.concat(facts.to or {}, ","))
    parts[#parts + 1] = rule.verb == "slides" and facts.distance or nil
    if rule.verb == "roams" and #kind.poses > 1 and facts.to then
        parts[#parts + 1] = facts.to.pose
    end
    return table.concat(parts, ":")
end

---@param name string of a move
---@return string # in words, and then as `check` takes it
function words.title(name)
    local spelled = directions.in_words((name:gsub("%f[%w]by:", "by by:"))):gsub("(%d+),(%d+)", "row %1, column %2")
    return name:find(":") and ("%s (%s)"):format(spelled:gsub(":", " "), name) or name
end

---@param place gridwit.PiecePlace
---@return string
local function at(place)
    return ("row %d, column %d"):format(place[1], place[2])
end

---@param kind gridwit.Pieces
---@param from? gridwit.PiecePlace
---@return string
local function subject(kind, from)
    if kind.lone then
        return kind.name:find("^%l") and "The " .. kind.name or kind.name
    end
    return from and ("The %s at %s"):format(kind.name, at(from)) or "A new " .. kind.name
end

---@param kind gridwit.Pieces
---@param verb string
---@param facts gridwit.PieceMove
---@return string
local function main_sentence(kind, verb, facts)
    local who, direction = subject(kind, facts.from), facts.direction
    if not facts.to then
        return ("%s goes %s and leaves the board."):format(who, direction)
    elseif not direction or direction:find("^by:") or verb == "glides" then
        return ("%s %s to %s."):format(who, verb == "glides" and "glides " .. direction or "goes", at(facts.to))
    end
    local extent = verb == "slides" and (" %d cell%s"):format(facts.distance, facts.distance == 1 and "" or "s") or ""
    return ("%s %s %s%s."):format(who, verb == "steps" and "goes" or verb, direction, extent)
end

local MOST_SHIFTS = 4

---@param described gridwit.World
---@param move gridwit.core.Move
---@return string[] # sentences
function words.caption(described, move)
    local rule, facts = described.rules[move[1] + 1], facts_of(described, move)
    local first = rule.verb and 7 or 4
    local sentences = {
        rule.caption and own_words("caption", rule.caption, facts)
            or rule.verb and main_sentence(described.kinds[move[4] + 1], rule.verb, facts)
            or nil,
    }
    if #move - first + 1 > 3 * MOST_SHIFTS then
        sentences[#sentences + 1] = ("%d pieces move."):format((#move - 3) // 3)
        return sentences
    end
    for index = first, #move, 3 do
        local kind = described.kinds[move[index] + 1]
        local from, to = place_of(kind, move[index + 1]), place_of(kind, move[index + 2])
        local fate = to and (from and "goes to " or "appears at ") .. at(to) or "leaves the board"
        sentences[#sentences + 1] = move[index + 1] ~= move[index + 2] and ("%s %s."):format(subject(kind, from), fate)
            or nil
    end
    return sentences
end

return words
