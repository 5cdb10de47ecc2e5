-- No command or tool writes to a file that it reads, under whatever name or link each is given.
local errors = require("gridwit.support.errors")
local lfs = require("lfs")

local overwrite = {}

-- The keys that name files, alike in a tool's options and a command's arguments. Each holds a path or a list.
local READ = { "puzzle", "file", "files", "source", "method", "measure", "stdin" }
local WRITTEN = { "html", "out", "csv", "plot", "histogram", "stdout" }
local STREAMS = { ["/dev/stdin"] = "stdin", ["/dev/stdout"] = "stdout" }

---@param options table
---@param keys string[]
---@return table<string, string> # the paths of those that are plain files, by device and inode
local function identify(options, keys)
    local found = {}
    for _, key in ipairs(keys) do
        for _, path in ipairs(type(options[key]) == "table" and options[key] or { options[key] }) do
            local is_path = type(path) == "string" and path ~= "-" and (key ~= "puzzle" or path:find("%.lua$"))
            local facts = is_path and lfs.attributes(path)
            if facts and facts.mode == "file" then
                found[facts.dev .. ":" .. facts.ino] = STREAMS[path] or path
            end
        end
    end
    return found
end

---Raises misuse if a file that the options would write is one that they read.
---@param options table
function overwrite.refuse(options)
    for identity, output in pairs(identify(options, WRITTEN)) do
        local input = identify(options, READ)[identity]
        if input then
            local which = input == output and "an input" or "the same file as the input " .. input
            errors.misuse("%s is %s, and will not be overwritten", output, which)
        end
    end
end

return overwrite
