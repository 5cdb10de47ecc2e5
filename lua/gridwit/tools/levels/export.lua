-- A pack as files. docs/levels.md describes each format; whatever FORMAT has promised must keep its meaning.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local games = require("gridwit.puzzle.game")
local json = require("gridwit.support.json")
local lfs = require("lfs")
local lua_source = require("gridwit.tools.levels.lua_source")
local tables = require("gridwit.support.tables")

local export = {}

local FORMAT = 1
local KEY_ORDER = {
    "format",
    "puzzle",
    "rules",
    "symbols",
    "levels",
    "file",
    "generate",
    "status",
    "answer",
    "proven",
    "output",
    "solution",
    "solutions",
    "states",
    "dead_ends",
    "survey",
    "instance",
}

---@param value table
---@return boolean
local function is_list(value)
    local count = 0
    for _ in pairs(value) do
        count = count + 1
        if value[count] == nil then
            return false
        end
    end
    return true
end

---A copy that a file can hold. A user's own rule keys may have any value, so what is not plain data becomes text.
---@param value any
---@param infinity any what stands for math.huge
---@return any
local function storable(value, infinity)
    local kind = type(value)
    if kind == "number" then
        return value == math.huge and infinity or value > -math.huge and value or tostring(value)
    elseif kind == "string" or kind == "boolean" then
        return value
    elseif kind ~= "table" or getmetatable(value) then
        return kind
    end
    local copy, listed = {}, is_list(value)
    for key, item in pairs(value) do
        copy[listed and key or tostring(storable(key, "inf"))] = storable(item, infinity)
    end
    return copy
end

---@param puzzle gridwit.Puzzle
---@param infinity any
---@return table
local function header(puzzle, infinity)
    local rules, symbols = puzzle:rules(), games.of(puzzle).input:symbols()
    return {
        format = FORMAT,
        puzzle = puzzle.name,
        rules = next(rules) and storable(rules, infinity),
        symbols = next(symbols) and tables.copy(symbols),
    }
end

---@param level gridwit.Level
---@param infinity any
---@return table # all but the instance
local function record(level, infinity)
    local stored = tables.overlay(level, { generate = storable(level.generate, infinity) })
    stored.instance = nil
    return stored
end

---The whole pack as one text.
---@param puzzle gridwit.Puzzle
---@param levels gridwit.Level[]
---@param format string "json" or "lua"
---@return string
function export.document(puzzle, levels, format)
    local infinity = format == "json" and "inf" or math.huge
    local document = header(puzzle, infinity)
    document.levels = tables.map(levels, function(level)
        return tables.overlay(record(level, infinity), { instance = level.instance:totable() })
    end)
    return format == "json" and json.encode(document, KEY_ORDER) .. "\n" or lua_source(document, KEY_ORDER)
end

---@class gridwit.levels.File
---@field name string
---@field content string
---@field grows? boolean Whether a longer pack only adds lines to it.

---@param puzzle gridwit.Puzzle
---@param levels gridwit.Level[]
---@return gridwit.levels.File[]
local function judge_files(puzzle, levels)
    local list, index = {}, { json.encode(header(puzzle, "inf"), KEY_ORDER) }
    for number, level in ipairs(levels) do
        local stem = ("%03d"):format(number)
        list[#list + 1] = { name = stem .. ".in", content = assert(puzzle:format(level.instance)) }
        list[#list + 1] = { name = stem .. ".out", content = level.output .. "\n" }
        index[#index + 1] = json.encode(tables.overlay(record(level, "inf"), { file = stem .. ".in" }), KEY_ORDER)
    end
    list[#list + 1] = { name = "index.jsonl", content = table.concat(index, "\n") .. "\n", grows = true }
    return list
end

---@param path string
---@param file gridwit.levels.File
---@return string? # what the path should hold; nothing if it holds something else
local function content_for(path, file)
    if not files.exists(path) then
        return file.content
    end
    local old, new = lfs.attributes(path, "mode") == "file" and files.read(path), file.content
    if old and file.grows and old:sub(1, #new) == new:sub(1, #old) then
        return #old > #new and old or new
    end
    return old == new and new or nil
end

---@param puzzle gridwit.Puzzle
---@param levels gridwit.Level[]
---@param format "text"|"json"|"lua"
---@return gridwit.levels.File[]
local function files_of(puzzle, levels, format)
    return format == "text" and judge_files(puzzle, levels)
        or { { name = "levels." .. format, content = export.document(puzzle, levels, format) } }
end

---As 0.1.0 exported it.
---@param level gridwit.Level
---@return gridwit.Level
local function without_survey(level)
    local bare = tables.overlay(level)
    bare.survey = nil
    return bare
end

---Writes nothing at all if any file would replace different content.
---@param puzzle gridwit.Puzzle
---@param levels gridwit.Level[]
---@param format "text"|"json"|"lua"
---@param folder string
---@return string[]? paths
---@return string? message
---@return gridwit.Detail? detail
function export.to_folder(puzzle, levels, format, folder)
    local list, paths = files_of(puzzle, levels, format), {}
    local former = levels[1].survey and files_of(puzzle, tables.map(levels, without_survey), format)
    for index, file in ipairs(list) do
        paths[index] = folder:gsub("/+$", "") .. "/" .. file.name
        local content = content_for(paths[index], file) or former and content_for(paths[index], former[index])
        if not content then
            return errors.failure("io", "%s holds something else, so nothing was written", paths[index])
        end
        file.content = content
    end
    local ok, message, detail = files.make_folder(folder)
    for index, file in ipairs(list) do
        if ok then
            ok, message, detail = files.write(paths[index], file.content)
        end
    end
    if not ok then
        return nil, message, detail
    end
    return paths
end

return export
