-- Runs every example of the README and the manual, page by page, each page in one empty folder.
--
--   ```console         `$ command` lines, each followed by what it prints on stdout and stderr
--   ```lua             a script, which must print what the ```output block after it holds, or nothing
--   ```LANG file=NAME  is saved under that name
--   ```text            is not an example
--
-- In expected output, `...` matches anything.
local files = require("gridwit.support.files")
local shell = require("spec.support.shell")

local function find_pages(folder, pages)
    for _, name in ipairs(files.list(folder)) do
        local path = folder .. "/" .. name
        pages[#pages + 1] = name:find("%.md$") and path or nil
        find_pages(path, pages)
    end
    return pages
end

local function fenced_blocks(page)
    local blocks, open, number = {}, nil, 0
    for line in io.lines(page) do
        number = number + 1
        if open and line == open.fence then
            blocks[#blocks + 1], open = open, nil
        elseif open then
            open.body = open.body .. line .. "\n"
        elseif line:find("^```") then
            local fence, kind = line:match("^(`+)(%S*)")
            open = {
                fence = fence,
                kind = kind,
                file = line:match(" file=(%S+)"),
                body = "",
                place = page .. ":" .. number,
            }
        end
    end
    assert(not open, page .. " leaves a block open")
    return blocks
end

local function tidy(text)
    return (text:gsub(" +\n", "\n"):gsub("%s+$", ""))
end

local function assert_prints(expected, actual, place)
    local pattern = tidy(expected):gsub("%p", "%%%0"):gsub("%%%.%%%.%%%.", "\0"):gsub("\n\0\n", "\n\0"):gsub("%z", ".-")
    if not tidy(actual):find("^" .. pattern .. "$") then
        error(("%s: expected\n%s\nbut it printed\n%s"):format(place, expected, actual), 0)
    end
end

-- Commands that go on after a backslash, or through a here-document, are taken whole.
local function console_commands(body)
    local commands, ending, goes_on = {}, nil, false
    for line in body:gmatch("(.-)\n") do
        local last = commands[#commands]
        if ending or goes_on then
            last.line = last.line .. "\n" .. line
            ending, goes_on = line ~= ending and ending or nil, not ending and line:find("\\$")
        elseif line:find("^%$ ") then
            commands[#commands + 1] = { line = line:sub(3), prints = "" }
            ending, goes_on = line:match("<<%-?%s*'?(%u+)'?"), line:find("\\$")
        else
            last.prints = last.prints .. line .. "\n"
        end
    end
    return commands
end

local function run_page(page)
    local tools <close> = shell.scratch()
    local folder <close> = shell.scratch()
    tools.write("gridwit", ('#!/bin/sh\nexec %s "$@"\n'):format(shell.gridwit_line))
    if shell.sanitized then -- A package's validator starts Lua by name, and loads the sanitized module.
        tools.write(
            "lua5.4",
            ('#!/bin/sh\nPATH=%s exec %s "$@"\n'):format(shell.quote(os.getenv("PATH")), shell.lua_line)
        )
    end
    assert.equal(0, shell.run("chmod +x *", { cwd = tools.path }).code)
    local function run(line)
        local setting = ("exec 2>&1; PATH=%s:$PATH; "):format(shell.quote(tools.path))
        return shell.run(setting .. line, { cwd = folder.path })
    end
    local blocks = fenced_blocks(page)
    for index, block in ipairs(blocks) do
        if block.file then
            folder.write(block.file, block.body)
        elseif block.kind == "console" then
            for _, command in ipairs(console_commands(block.body)) do
                assert_prints(command.prints, run(command.line).stdout, block.place .. ": " .. command.line)
            end
        elseif block.kind == "lua" then
            local following = blocks[index + 1] or {}
            folder.write("example.lua", block.body)
            local ran = run(shell.lua_line .. " example.lua")
            assert_prints(following.kind == "output" and following.body or "", ran.stdout, block.place)
            assert.equal(0, ran.code, block.place)
        elseif block.kind == "output" then
            assert.equal("lua", (blocks[index - 1] or {}).kind, block.place .. " follows no script")
        else
            assert.equal("text", block.kind, block.place .. " is a kind of block that nothing runs")
        end
    end
end

local function check_links(page)
    for target in shell.read(page):gsub("```.-```", ""):gsub("`.-`", ""):gmatch("%]%(([^)#:]+)[)#]") do
        assert(files.exists((page:match("^.*/") or "") .. target), ("%s links to the missing %s"):format(page, target))
    end
end

describe("the examples and links of", function()
    for _, page in ipairs(find_pages("docs", { "README.md" })) do
        it(page, function()
            run_page(page)
            check_links(page)
        end)
    end
end)
