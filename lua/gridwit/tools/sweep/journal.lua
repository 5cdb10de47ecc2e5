-- A sweep file that is being written: locked, checked against the sweep, mended, and appended to a line at a time.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local format = require("gridwit.tools.sweep_file.format")
local lfs = require("lfs")
local tables = require("gridwit.support.tables")
local worker = require("gridwit.core").worker

---Hold it in a to-be-closed variable.
---@class gridwit.sweep.Journal
---@field header gridwit.SweepHeader The file's own, if it had one.
---@field rows gridwit.SweepRow[] Those that it held when opened.
---@field package path string
---@field package file file*
---@field package bytes integer Its length, in whole lines.
local Journal = {}
Journal.__index = Journal

function Journal:__close()
    self.file:close()
end

---The file is unbuffered, so a line goes out in one write, which Ctrl-C cannot split.
---@param line string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Journal:append(line)
    local written, problem = self.file:write(line)
    if not written then
        worker.truncate(self.file, self.bytes)
        return files.failure("write", self.path, problem .. "; once there is room, the same command resumes", true)
    end
    self.bytes = self.bytes + #line
    return true
end

---@param found gridwit.SweepHeader[]
---@param wanted gridwit.SweepHeader
---@return string? difference
local function mismatch(found, wanted)
    for _, header in ipairs(found) do
        local difference = format.difference(header.sweep, wanted.sweep)
        if difference or not tables.same(header.shard, wanted.shard) then
            return difference or "shard"
        end
    end
end

---Takes over the rows of a regular file, changing it only once it is known to be this sweep's.
---@package
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Journal:resume()
    if not worker.lock(self.file) then
        return errors.failure("io", "another sweep is writing to %s", self.path)
    end
    local contents, message, detail = format.read(self.path)
    if not contents then
        return nil, message .. "; it was left as it is", detail
    end
    local difference = mismatch(contents.headers, self.header)
    if difference == "measures" and #contents.rows == 0 then -- One failed on the first sample, and has been mended.
        contents = { headers = {}, rows = {}, bytes = 0, torn = false, open_ended = false }
    elseif difference then
        local template = "%s holds a different sweep (it differs in: %s); name another file, or remove this one"
        return errors.failure("input", template, self.path, difference)
    end
    self.header, self.rows, self.bytes = contents.headers[1] or self.header, contents.rows, contents.bytes
    if self.file:seek("end") > self.bytes then
        local cut, problem = worker.truncate(self.file, self.bytes)
        if not cut then
            return files.failure("write", self.path, problem, true)
        end
    end
    return self:append(contents.open_ended and "\n" or "")
end

---Devices and pipes are written through, with nothing to resume.
---@package
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Journal:begin()
    if lfs.attributes(self.path, "mode") == "file" then
        local ok, message, detail = self:resume()
        if not ok then
            return nil, message, detail
        end
    end
    return self:append(self.bytes == 0 and format.header_line(self.header) or "")
end

local journal = {}

---@param path string
---@param header gridwit.SweepHeader
---@return gridwit.sweep.Journal? journal
---@return string? message
---@return gridwit.Detail? detail
function journal.open(path, header)
    local file, problem = io.open(path, "ab")
    if not file then
        return files.failure("write", path, problem)
    end
    file:setvbuf("no")
    local opened = setmetatable({ path = path, file = file, header = header, rows = {}, bytes = 0 }, Journal)
    local ok, message, detail = opened:begin()
    if not ok then
        file:close()
        return nil, message, detail
    end
    return opened
end

return journal
