-- A folder that gets a whole package or nothing.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local make_executable = require("gridwit.core").program.make_executable

---Hold it in a to-be-closed variable: closing takes back all that it made, unless `keep` has succeeded.
---After a failure it writes no more, so callers need only ask at the end.
---@class gridwit.PackageFolder
---@field failure? { message: string, detail: gridwit.Detail }
---@field private root string
---@field private made string[] Each folder before what is in it.
local Folder = {}
Folder.__index = Folder

local folder = {}

---@param root string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function folder.check_free(root)
    if files.exists(root) and not files.is_folder(root) then
        return errors.failure("io", "cannot write into %s: it is not a folder", root)
    elseif #files.list(root) > 0 then
        return errors.failure("io", "%s already holds files; choose a new or empty folder", root)
    end
    return true
end

---@param root string
---@return gridwit.PackageFolder
function folder.open(root)
    local opened = setmetatable({ root = root, made = {} }, Folder)
    opened:need(folder.check_free(root))
    return opened
end

---Notes the first failure.
---@generic T
---@param value T?
---@param message? string
---@param detail? gridwit.Detail
---@return T?
function Folder:need(value, message, detail)
    self.failure = self.failure or not value and { message = message, detail = detail or { code = "io" } } or nil
    return value
end

---@param name string
---@return string
function Folder:path(name)
    return self.root .. "/" .. name
end

---@param name string
---@param content string
---@param executable? boolean
function Folder:write(name, content, executable)
    if self.failure then
        return
    end
    local path = self:path(name)
    -- Each is noted before it is made, so that no interrupt can come between.
    for ending in (path .. "/"):gmatch("[^/]()/") do
        local part = path:sub(1, ending - 1)
        self.made[#self.made + 1] = not files.exists(part) and part or nil
    end
    if self:need(files.make_folder(path:match("^(.*)/"))) and self:need(files.write(path, content)) and executable then
        self:need(make_executable(path))
    end
end

---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Folder:keep()
    if self.failure then
        return nil, self.failure.message, self.failure.detail
    end
    self.made = {}
    return true
end

function Folder:__close()
    for index = #self.made, 1, -1 do
        os.remove(self.made[index])
    end
end

return folder
