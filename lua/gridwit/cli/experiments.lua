-- The shipped experiment scripts.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")

local experiments = {}

---A rock keeps them inside the module's folder; a checkout keeps them beside it.
---@return string
local function folder()
    local installed = errors.root .. "experiments"
    return files.is_folder(installed) and installed or errors.root:gsub("gridwit/$", "") .. "experiments"
end

---@return { name: string, path: string, about: string }[] # `about` is the script's first line
function experiments.list()
    local found = {}
    for _, file in ipairs(files.list(folder())) do
        local name, path = file:match("^(.+)%.lua$"), folder() .. "/" .. file
        if name then
            found[#found + 1] = { name = name, path = path, about = (files.read(path) or ""):match("^%-%- ([^\n]*)") }
        end
    end
    return found
end

return experiments
