-- Runs the command as a user would, and gives specs scratch files.
local lfs = require("lfs")

local shell = {}

shell.root = lfs.currentdir()

function shell.quote(word)
    return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

function shell.read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read("a")
end

function shell.write(path, content)
    local file <close> = assert(io.open(path, "wb"))
    assert(file:write(content))
    return path
end

local function first_word(argv)
    local first = 0
    while argv[first - 1] do
        first = first - 1
    end
    return argv[first]
end

shell.lua = first_word(arg)

-- Only Lua itself is given the sanitizers' runtime: compilers and other programs would report their own leaks.
local preload = os.getenv("LD_PRELOAD")
shell.sanitized = preload ~= nil
shell.lua_line = (preload and "env LD_PRELOAD=" .. shell.quote(preload) .. " " or "") .. shell.quote(shell.lua)
shell.gridwit_line = shell.lua_line .. " " .. shell.quote(shell.root .. "/lua/bin/gridwit")

-- A fresh folder, removed when the to-be-closed variable that holds it goes out of scope.
function shell.scratch()
    local path = os.tmpname()
    assert(os.remove(path) and lfs.mkdir(path))
    return setmetatable({
        path = path,
        write = function(name, content)
            return shell.write(path .. "/" .. name, content)
        end,
        read = function(name)
            return shell.read(path .. "/" .. name)
        end,
    }, {
        __close = function()
            os.execute("rm -rf " .. shell.quote(path))
        end,
    })
end

-- Runs a shell line. Options: stdin (text), cwd. Returns { code, stdout, stderr }.
function shell.run(line, options)
    options = options or {}
    local folder <close> = shell.scratch()
    local input = folder.write("in", options.stdin or "")
    local _, how, code = os.execute(
        ("unset LD_PRELOAD; cd %s && { %s\n} <%s >%s/out 2>%s/err"):format(
            shell.quote(options.cwd or "."),
            line,
            input,
            folder.path,
            folder.path
        )
    )
    return { code = how == "signal" and 128 + code or code, stdout = folder.read("out"), stderr = folder.read("err") }
end

-- Runs gridwit with this list of arguments.
function shell.gridwit(words, options)
    local line = { shell.gridwit_line }
    for index, word in ipairs(words) do
        line[index + 1] = shell.quote(word)
    end
    return shell.run(table.concat(line, " "), options)
end

return shell
