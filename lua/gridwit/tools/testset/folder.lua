-- A folder that gets a whole package or nothing. The package is written in a temporary folder on the same disk, and
-- moved into place when it is complete.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local make_executable = require("gridwit.core").program.make_executable
local program = require("gridwit.support.program")
local tables = require("gridwit.support.tables")

---Hold it in a to-be-closed variable: closing removes all that was written, unless `keep` has succeeded.
---After a failure it writes no more, so callers need only ask at the end.
---@class gridwit.PackageFolder
---@field failure? { message: string, detail: gridwit.Detail }
---@field private root string
---@field private draft string
---@field private keeper? gridwit.core.Run
local Folder = {}
Folder.__index = Folder

local folder = {}

local DRAFT = "unfinished-package"

---@param path string
---@return boolean # whether it is the temporary folder of a run that was killed
local function is_left_over(path)
    local inside = files.list(path)
    return path:find("/gridwit%-%w%w%w%w%w%w$") ~= nil and #inside <= 1 and (inside[1] or DRAFT) == DRAFT
end

---@param root string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function folder.check_free(root)
    local nearest = files.nearest(root)
    local held = tables.filter(files.list(root), function(name)
        return not is_left_over(root .. "/" .. name)
    end)
    if not files.is_folder(nearest) then
        return errors.failure(
            "io",
            "cannot write into %s: %s is not a folder",
            root,
            nearest == root and "it" or nearest
        )
    elseif held[1] then
        return errors.failure("io", "%s already holds files; choose a new or empty folder", root)
    end
    return true
end

---@param root string
---@return gridwit.PackageFolder
function folder.open(root)
    local keeper, path = program.temporary_folder(files.nearest(root))
    local opened = setmetatable({ root = root, keeper = keeper, draft = path .. "/" .. DRAFT }, Folder)
    if not keeper then
        opened:need(files.failure("write into", root, path))
    end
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
---@return string # where it is until it is kept
function Folder:path(name)
    return self.draft .. "/" .. name
end

---@param name string
---@param content string
---@param executable? boolean
function Folder:write(name, content, executable)
    local path = self:path(name)
    local is_written = not self.failure
        and self:need(files.make_folder(path:match("^(.*)/")))
        and self:need(files.write(path, content))
    if is_written and executable then
        self:need(make_executable(path))
    end
end

---@private
---@param from string
---@param to string
function Folder:move(from, to)
    local ok, problem = os.rename(from, to)
    if not ok then
        self:need(files.failure("write", to, problem))
    end
end

---A folder that is there already is filled and not replaced, since it may be a link or somebody's current folder.
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Folder:keep()
    local root = self.root
    self:need(folder.check_free(root))
    if not self.failure and files.exists(root) then
        for _, name in ipairs(files.list(self.draft)) do
            self:move(self:path(name), root .. "/" .. name)
        end
    elseif not self.failure and self:need(files.make_folder(files.parent(root) or ".")) then
        self:move(self.draft, root)
    end
    if self.failure then
        return nil, self.failure.message, self.failure.detail
    end
    return true
end

function Folder:__close()
    if self.keeper then
        self.keeper:close()
    end
end

return folder
