-- The reader against release 0.1.0's, on every form and on slips of the hand in them.
local forms = require("spec.text.forms")
local gridwit = require("gridwit")
local release = require("spec.support.release")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local TRAITS = {
    ["2048"] = { blanks = true, header_is_a_tile = true, sizes = { 2, 3, 13 } },
    jump = { narrow = true, unspaced = true, sizes = { { 2, 3 }, { 3, 2 }, { 11, 14 } } },
    robot = { narrow = true, blanks = true, sizes = { 3, 12, 70 } },
    domino = { sizes = { 2, 40 } },
    marbles = { narrow = true, unspaced = true, sizes = { { 4, 5 }, { 10, 10 } } },
}
local SLIPS = { "", "", " ", "  ", "\n", "\t", ",", ";", "0", "2", "1", "x", "[", "]", '"', "-", "/", "|", "é", ")" }

local function sample_of(name, size)
    local puzzle, rows = gridwit.puzzle(name), {}
    local traits = TRAITS[name]
    for line in puzzle:format(assert(puzzle:generate({ seed = 3, size = size }))):gmatch("[^\n]+") do
        local row = {}
        for cell in line:gmatch(traits.unspaced and rows[1] and "." or "%S+") do
            row[#row + 1] = cell
        end
        rows[#rows + 1] = row
    end
    return tables.overlay(traits, { header = table.remove(rows, 1), rows = rows })
end

-- Calls `add(puzzle, text)` with every form of some boards.
local function each_form(add)
    for _, name in ipairs(tables.keys(TRAITS)) do
        for _, size in ipairs(TRAITS[name].sizes) do
            local texts = forms.all(sample_of(name, size))
            for _, form in ipairs(tables.keys(texts)) do
                add(name, texts[form])
            end
        end
    end
end

-- Those of the cases on which `is_wrong(released, ours)` holds, as text.
local function compare(command, cases, is_wrong)
    local folder <close> = shell.scratch()
    local path = folder.write(
        "texts",
        table.concat(tables.map(cases, function(case)
            return string.pack("s4s4", case[1], case[2])
        end))
    )
    local function outcomes(line)
        local run = shell.run(("%s run spec/slow/programs/read_each.lua %s"):format(line, shell.quote(path)))
        assert.equal("", run.stderr)
        return run.stdout:gmatch("[^\n]+")
    end
    local released, ours, wrong = outcomes(command), outcomes(shell.gridwit_line), {}
    for _, case in ipairs(cases) do
        local was, is = released(), ours()
        if is_wrong(was, is) then
            wrong[#wrong + 1] = ("%s %q\n  was %.70s\n  now %.99s"):format(case[1], case[2]:sub(1, 150), was, is)
        end
    end
    return table.concat(wrong, "\n")
end

local command, why = release.command()

describe("the reader, beside release 0.1.0's,", function()
    if not command then
        return pending(why)
    end

    it("reads every form alike, and has the same doubts", function()
        local cases = {}
        each_form(function(...)
            cases[#cases + 1] = { ... }
        end)
        assert.equal(
            "",
            compare(command, cases, function(was, is)
                return was ~= is and not was:find("^refused")
            end)
        )
    end)

    it("reads a text with a slip in it as that did, unless it now looks like two boards", function()
        local cases, random = {}, require("gridwit.core").random.new(1)
        each_form(function(name, text)
            for _ = 1, #text < 600 and not text:find("\0") and 2 or 0 do
                local at = random:integer(1, #text)
                cases[#cases + 1] =
                    { name, text:sub(1, at - 1) .. random:pick(SLIPS) .. text:sub(at + random:integer(0, 1)) }
            end
        end)
        assert.equal(
            "",
            compare(command, cases, function(was, is)
                return not was:find("^refused")
                    and not is:find("use %-%-all")
                    and was:gsub("^doubt ", "") ~= is:gsub("^doubt ", "")
            end)
        )
    end)
end)
