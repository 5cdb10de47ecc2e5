-- The failures kept in a folder, named as online-judge-tools names them: hack-000.in with hack-000.out, and so on.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local lfs = require("lfs")
local system = require("gridwit.core").system

local hacks = {}

---Finds out before the hunt, rather than after it, that nothing could be saved.
---@param folder string
---@return string? # the file that stands where a folder is needed
function hacks.obstacle(folder)
    local nearest = files.nearest(folder)
    return not files.is_folder(nearest) and nearest or nil
end

---The saved inputs, the latest first. Their answers are worked out afresh, as the rules may have changed.
---@param folder string
---@param space gridwit.Cases
---@return gridwit.Case[] cases
---@return string[] unusable paths of those that are not legal input for this puzzle
function hacks.load(folder, space)
    local found, unusable = {}, {}
    for _, name in ipairs(files.list(folder)) do
        local path = folder .. "/" .. name
        if name:find("^hack%-.*%.in$") then
            local source = lfs.attributes(path, "mode") == "file" and files.read(path)
            local case = source and space:make(space.puzzle:parse(source), name)
            table.insert(case and found or unusable, 1, case or path)
        end
    end
    return found, unusable
end

---Gives a file a second name, unless that name is taken. A link cannot replace anything, even in a race.
---@param draft string
---@param path string
---@return boolean
local function claim(draft, path)
    return lfs.link(draft, path) or (not files.exists(path) and os.rename(draft, path)) or false
end

---@param folder string
---@return integer
local function next_number(folder)
    local number = 0
    for _, name in ipairs(files.list(folder)) do
        number = math.max(number, (tonumber(name:match("^hack%-(%d%d?%d?%d?%d?%d?%d?)%.")) or -1) + 1)
    end
    return number
end

---@param draft string
---@param stem string
---@return boolean
local function claim_pair(draft, stem)
    local answer = lfs.attributes(draft .. ".out", "ino")
    -- An answer is taken back if its input does not follow, however that comes about.
    local _ <close> = setmetatable({}, {
        __close = function()
            if lfs.attributes(stem .. ".out", "ino") == answer and not files.exists(stem .. ".in") then
                os.remove(stem .. ".out")
            end
        end,
    })
    return claim(draft .. ".out", stem .. ".out") and claim(draft .. ".in", stem .. ".in")
end

---Saves both files or neither, under a number that is free.
---@param folder string
---@param input string
---@param output string
---@return string? stem the path without its ending
---@return string? message
---@return gridwit.Detail? detail
function hacks.save(folder, input, output)
    local draft = ("%s/.hack.%d"):format(folder, system.process_id())
    local _ <close> = setmetatable({}, {
        __close = function()
            os.remove(draft .. ".in")
            os.remove(draft .. ".out")
        end,
    })
    local ok, message, detail = files.make_folder(folder)
    for ending, content in pairs({ [".in"] = input, [".out"] = output }) do
        if ok then
            ok, message, detail = files.write(draft .. ending, content)
        end
    end
    while ok do
        local stem = ("%s/hack-%03d"):format(folder:gsub("/+$", ""), next_number(folder))
        if claim_pair(draft, stem) then
            return stem
        elseif not files.exists(stem .. ".out") then
            return errors.failure("io", "cannot write %s.in", stem)
        end
    end
    return nil, message, detail
end

return hacks
