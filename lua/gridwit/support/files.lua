-- Files and folders. What is written here appears whole or not at all, even on Ctrl-C or a full disk.
local lfs = require("lfs")
local system = require("gridwit.core").system

local files = {}

local NO_SPACE = 28

---@param path string
---@param problem string? which may start with the path
---@param verb string
---@param midway? boolean whether the path itself was good
---@return nil
---@return string
---@return gridwit.Detail
function files.failure(verb, path, problem, midway)
    local reason = tostring(problem):gsub("^.*: ", "")
    return nil, ("cannot %s %s: %s"):format(verb, path, reason), { code = "io", midway = midway or nil }
end

---@param path string
---@return boolean
function files.exists(path)
    return lfs.symlinkattributes(path, "mode") ~= nil
end

---@param path string
---@return boolean
function files.is_folder(path)
    return lfs.attributes(path, "mode") == "directory"
end

---@param path string
---@return file*? file
---@return string? message
---@return gridwit.Detail? detail
function files.open(path)
    local file, problem = io.open(path, "rb")
    if file and files.is_folder(path) then
        file:close()
        file, problem = nil, "it is a folder"
    end
    if not file then
        return files.failure("read", path, problem)
    end
    return file
end

---@param path string
---@return string? content
---@return string? message
---@return gridwit.Detail? detail
function files.read(path)
    local file <close>, message, detail = files.open(path)
    if not file then
        return nil, message, detail
    end
    local content, problem = file:read("a")
    if not content then
        return files.failure("read", path, problem)
    end
    return content
end

---@param folder string
---@return string[] # sorted names; none if there is no such folder
function files.list(folder)
    local names = {}
    if files.is_folder(folder) then
        for name in lfs.dir(folder) do
            if name ~= "." and name ~= ".." then
                names[#names + 1] = name
            end
        end
    end
    table.sort(names)
    return names
end

---@param path string
---@return string? # nothing if the path does not name one
function files.parent(path)
    return path:match("^(.*[^/])/+[^/]+/*$")
end

---@param path string
---@return string # the path if it exists, or else the nearest above it that does
function files.nearest(path)
    local parent = files.parent(path)
    return files.exists(path) and path or parent and files.nearest(parent) or path:match("^/") or "."
end

---Makes the folder and any missing parents.
---@param path string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function files.make_folder(path)
    local parent = files.parent(path)
    if parent and not files.exists(parent) then
        files.make_folder(parent)
    end
    local _, problem, number = lfs.mkdir(path)
    if not files.is_folder(path) then
        return files.failure("make the folder", path, problem, number == NO_SPACE)
    end
    return true
end

---@param path string
---@param content string
---@return boolean? ok
---@return string? problem
---@return boolean? midway
local function write_in_place(path, content)
    local file, problem, number = io.open(path, "wb")
    if not file then
        return nil, problem, number == NO_SPACE
    end
    local written, write_problem = file:write(content)
    local closed, close_problem = file:close()
    return written and closed, write_problem or close_problem, not (written and closed)
end

---Writes a file, replacing any that is there. Devices, pipes and links are written through, not replaced.
---@param path string
---@param content string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function files.write(path, content)
    local ok, problem, midway
    if (lfs.symlinkattributes(path, "mode") or "file") ~= "file" then
        ok, problem, midway = write_in_place(path, content)
    else
        local draft = ("%s.%d.part"):format(path, system.process_id())
        local _ <close> = setmetatable({}, {
            __close = function()
                os.remove(draft)
            end,
        })
        ok, problem, midway = write_in_place(draft, content)
        if ok then
            ok, problem = os.rename(draft, path)
        end
    end
    if not ok then
        return files.failure("write", path, problem, midway)
    end
    return true
end

return files
