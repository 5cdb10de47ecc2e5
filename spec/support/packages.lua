-- Checks of a problem package that testset wrote.
local assert = require("luassert")
local files = require("gridwit.support.files")
local shell = require("spec.support.shell")

local packages = {}

-- Every file under a folder, by its path from there.
function packages.contents(root, found, prefix)
    found, prefix = found or {}, prefix or ""
    for _, name in ipairs(files.list(root)) do
        local path = root .. "/" .. name
        if files.is_folder(path) then
            packages.contents(path, found, prefix .. name .. "/")
        else
            found[prefix .. name] = shell.read(path)
        end
    end
    return found
end

-- What a validator's environment needs in order to load a sanitized module.
packages.preload = shell.sanitized and "LD_PRELOAD=" .. shell.quote(os.getenv("LD_PRELOAD")) or ""

-- The validator's exit code, when run as a judge runs it: from elsewhere, and with no gridwit to be found.
function packages.validate(root, input)
    local folder = shell.quote(root .. "/input_validators/validate")
    local line = ('%s/build && env -i PATH="$PATH" %s %s/run'):format(folder, packages.preload, folder)
    return shell.run(line, { stdin = input, cwd = "/" }).code
end

function packages.assert_sound(root, puzzle)
    local contents, inputs, answers, secret, distinct = packages.contents(root), {}, {}, 0, 0
    for path, content in pairs(contents) do
        assert.matches("^%w[%w_.-]*%w$", path:match("[^/]*$"))
        if path:find("%.in$") then
            local answer = contents[path:gsub("%.in$", ".ans")]
            assert(puzzle:validate(content))
            assert.equal(tostring(puzzle:solve(puzzle:parse(content))) .. "\n", answer)
            assert.is_nil(inputs[content], path .. " is a repeat")
            secret, distinct = secret + (path:find("^data/secret/") and 1 or 0), distinct + (answers[answer] and 0 or 1)
            inputs[content], answers[answer] = true, true
        end
    end
    assert.is_true(secret >= 20 and distinct >= 5)
    assert.is_string(contents["problem.yaml"])
    assert.is_string(contents["problem_statement/problem.en.tex"])
    assert.equal(42, packages.validate(root, contents["data/sample/01.in"]))
    assert.equal(43, packages.validate(root, contents["data/sample/01.in"] .. "\n"))
    return contents
end

return packages
