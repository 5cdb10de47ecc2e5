-- Runs a Lua file that a sweep's options name.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")

local script = {}

---@param path string
---@return { value: any, source: string }? loaded what it returned, and its text
---@return string? message
---@return gridwit.Detail? detail
function script.run(path)
    local source, message, detail = files.read(path)
    if not source then
        return nil, message, detail
    end
    local chunk, problem = loadfile(path, "t")
    if not chunk then
        return errors.failure("input", "%s", problem)
    end
    return { value = chunk(), source = source }
end

return script
