-- gridwit.testset: writes a problem package, in the Kattis legacy layout, whose tests every known mistake fails.
local cases = require("gridwit.cases")
local characters = require("gridwit.support.characters")
local choose = require("gridwit.tools.testset.choose")
local documents = require("gridwit.tools.testset.documents")
local errors = require("gridwit.support.errors")
local folders = require("gridwit.tools.testset.folder")
local predictions = require("gridwit.cases.predictions")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")
local validator = require("gridwit.tools.testset.validator")

---@class gridwit.TestsetOptions: gridwit.ToolOptions
---@field out string A folder that is new or empty.
---@field seed? integer Default 1.
---@field time_limit? number Seconds that solving one test may take. Default 20. It only aborts.

---@class gridwit.Test
---@field name string Its path under data/, without the ending: "secret/07-edge".
---@field size string
---@field input string
---@field expected string

---@class gridwit.Trapped
---@field name string
---@field about string
---@field test? string The name of the first secret test that it fails. Absent if no such input was found.
---@field output? string What it gives there: its output, "TLE" or "RE".
---@field expected? string The answer to that test.

---`tostring` gives the table of mistakes.
---@class gridwit.TestsetResult
---@field sample gridwit.Test[]
---@field secret gridwit.Test[]
---@field mistakes gridwit.Trapped[]

local testset = {}

local DEFAULTS = { seed = 1, time_limit = 20 }
local LEAST_TESTS = 20

local result_type = {
    __name = "gridwit.testset",
    __tostring = function(result)
        return documents.mistakes(result.mistakes)
    end,
}

local check_options = tool.options({
    out = tool.check_path,
    seed = schema.integer(),
    time_limit = schema.number(0),
}, { "out" }, DEFAULTS)

---@param selection gridwit.Selection
---@param group "sample"|"secret"
---@return gridwit.Test[]
local function name_tests(selection, group)
    local tests, digits = {}, math.max(2, #tostring(#selection[group]))
    for index, case in ipairs(selection[group]) do
        -- A style's name is a user's text, and the format allows few characters in a file's name.
        local origin = case.origin:sub(1, 30):gsub("[^a-zA-Z0-9]+", "-"):gsub("^%-", ""):gsub("%-$", "")
        local label = group == "secret" and origin ~= "" and "-" .. origin or ""
        tests[index] = {
            name = ("%s/%0" .. digits .. "d%s"):format(group, index, label),
            size = selection.space:describe(case),
            input = case.input,
            expected = case.expected,
        }
    end
    return tests
end

---@param selection gridwit.Selection
---@return gridwit.TestsetResult
local function describe(selection)
    local secret = name_tests(selection, "secret")
    local mistakes = tables.map(selection.mistakes, function(mistake)
        local trapped = { name = mistake.name, about = mistake.about }
        for index, case in ipairs(selection.secret) do
            if predictions.exposes(mistake, case) then
                trapped.test, trapped.output = secret[index].name, predictions.output(mistake, case)
                trapped.expected = characters.tokens(case.expected)
                break
            end
        end
        return trapped
    end)
    return setmetatable({ sample = name_tests(selection, "sample"), secret = secret, mistakes = mistakes }, result_type)
end

---@param selection gridwit.Selection
---@param seconds number
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function check_selection(selection, seconds)
    local space, count = selection.space, #selection.secret
    if space.too_slow.smallest then
        local template = "an input of %s could not be solved in %g s and the default memory; "
            .. "lower the puzzle's limits, or raise the time limit"
        return errors.failure("unmet", template, space:describe(space.too_slow.smallest), seconds)
    elseif count < LEAST_TESTS then
        local template = "only %d different inputs were found within the judge's limits, and a package needs %d"
        return errors.failure("unmet", template, count + #selection.sample, LEAST_TESTS + #selection.sample)
    end
    return true
end

---@param options gridwit.TestsetOptions
---@param space gridwit.Cases
---@param result gridwit.TestsetResult
---@param recipes table<string, string>[]
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function write(options, space, result, recipes)
    local folder <close> = folders.open(options.out)
    for _, tests in ipairs({ result.sample, result.secret }) do
        for _, test in ipairs(tests) do
            folder:write("data/" .. test.name .. ".in", test.input)
            folder:write("data/" .. test.name .. ".ans", test.expected .. "\n")
        end
    end
    validator.write(folder, recipes, validator.OF_INPUT, result.secret[1])
    if space.game.judge.checker then
        validator.write(folder, recipes, validator.OF_OUTPUT, result.secret[1])
    end
    folder:write("problem_statement/problem.en.tex", documents.statement(space))
    folder:write("mistakes.txt", tostring(result) .. "\n")
    folder:write("domjudge-problem.ini", documents.time_limit(space))
    folder:write("problem.yaml", documents.metadata(space, options.seed))
    return folder:keep()
end

---@param options gridwit.TestsetOptions
---@param puzzle gridwit.Puzzle
---@return gridwit.TestsetResult? result
---@return string? message
---@return gridwit.Detail? detail
local function make(options, puzzle)
    local recipes = validator.recipes(options, puzzle)
    local space = cases.new(puzzle, function()
        return options.time_limit
    end)
    local selection = choose(space, options.seed)
    local ok, message, detail = check_selection(selection, options.time_limit)
    local result = ok and describe(selection)
    if result then
        ok, message, detail = write(options, space, result, recipes)
    end
    if not ok then
        return nil, message, detail
    end
    return result
end

---@param options gridwit.TestsetOptions
---@return gridwit.TestsetResult? result
---@return string? message
---@return gridwit.Detail? detail
function testset.run(options)
    local checked, puzzle = check_options(options)
    local free, message, detail = folders.check_free(checked.out)
    if not free then
        return nil, message, detail
    end
    return make(checked, puzzle)
end

return testset
