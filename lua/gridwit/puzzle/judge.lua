-- The judge: whether an instance keeps within its limits, and whether an output is right.
local callbacks = require("gridwit.support.callbacks")
local characters = require("gridwit.support.characters")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

local judge = {}

---What a run is allowed if the puzzle does not say.
judge.USUAL_LIMITS = { seconds = 2, megabytes = 512 }

---@param input gridwit.Input
---@param instance gridwit.Instance
---@return string? message
local function size_fault(input, instance)
    local limits, rows, cols = input.limits, input:size(instance)
    local function outside(name, count, range)
        if range and (count < range[1] or count > range[2]) then
            return ("the judge allows %d..%d %s, not %d"):format(range[1], range[2], name, count)
        end
    end
    if input.noun then
        return outside(input.noun .. "s", rows, limits.rows)
    elseif limits.square and rows ~= cols then
        return ("the judge's boards are square, not %dx%d"):format(rows, cols)
    end
    return outside("rows", rows, limits.rows) or outside("columns", cols, limits.cols)
end

---@param input gridwit.Input
---@param instance gridwit.Instance
---@return string? message
---@return integer? row
---@return integer? col
local function value_fault(input, instance)
    local values, board = input.limits.values, input.layout and input:wrap(instance)[input.principal.name] or instance
    if not values or grid.kind(board) ~= "board" then
        return nil
    end
    local row, col = grid.find_outside(board, tables.positions(values))
    if row and col then
        local function spell(value)
            return require("gridwit.input.faults").spell(input.principal and input.principal.text or input.text, value)
        end
        local shown = tables.map(values, spell)
        local list = #shown > 24 and table.concat(shown, " ", 1, 20) .. " ..." or table.concat(shown, " ")
        return ("the judge allows only %s here, not %s"):format(list, spell(board:get(row, col))), row, col
    end
end

---@param check function the `check` of some limits
---@return fun(instance: any): string?, integer?, integer?
function judge.checked(check)
    local guarded = callbacks.guard("limits.check", check)
    return function(instance)
        local message, row, col = guarded(instance)
        if message and type(message) ~= "string" then
            callbacks.refuse("limits.check", check, message, "nothing, or the rule that is broken")
        end
        return message or nil, math.tointeger(row), math.tointeger(col)
    end
end

---Admits the instance, then holds it to the limits. As with `admit`, the message leaves the place to the detail.
---@param game gridwit.Game
---@param instance gridwit.Instance
---@param unsolved? boolean true to leave `limits.solvable` to the caller, who is about to solve it anyway
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function judge.allows(game, instance, unsolved)
    local input = game.input
    local message, row, col = size_fault(input, instance), nil, nil
    if not message and input.limits.values then
        message, row, col = value_fault(input, instance)
    end
    if not message then
        local ok, refusal, detail = game.admit(instance)
        if ok and input.layout then
            ok, refusal, detail = input:admit(instance, true)
        end
        if not ok then
            return nil, refusal, detail
        elseif input.limits.check then
            message, row, col = judge.checked(input.limits.check)(instance)
        end
    end
    if
        not message
        and input.limits.solvable
        and not unsolved
        and assert(game.solve(instance)).status == "unsolvable"
    then
        message = "the judge promises a solution, and this has none"
    end
    if message then
        return errors.at_cell(row, col, "%s", message)
    end
    return true
end

---@param output string
---@param expected string
---@param tolerance number
---@return boolean # whether each word is the same, or a number within that absolute or relative error
function judge.is_close(output, expected, tolerance)
    local words = output:gmatch("%S+")
    for right in expected:gmatch("%S+") do
        local word = words()
        local given, wanted = word and not word:find("[xX]") and tonumber(word), tonumber(right)
        if
            word ~= right
            and not (given and wanted and math.abs(given - wanted) <= tolerance * math.max(1, math.abs(wanted)))
        then
            return false
        end
    end
    return words() == nil
end

---Whether the judge takes an output for an instance whose result is known.
---@param puzzle gridwit.Puzzle
---@param instance gridwit.Instance
---@param result gridwit.Result
---@param output string
---@return boolean right
---@return string? why what is wrong, if a checker said
function judge.accepts(puzzle, instance, result, output)
    local game, expected = games.of(puzzle), tostring(result)
    local checker, tolerance = game.judge.checker, game.judge.tolerance
    if output == expected or characters.tokens(output) == characters.tokens(expected) then
        return true
    elseif checker then
        local ok, why = callbacks.guard("judge.checker", checker)(output, game.input:copy(instance), result, puzzle)
        return ok and true or false, not ok and why and tostring(why) or nil
    end
    return tolerance ~= nil and judge.is_close(output, expected, tolerance)
end

return judge
