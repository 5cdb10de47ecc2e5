-- The verbs solve and solve_all.
local core = require("gridwit.core")
local games = require("gridwit.puzzle.game")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---@class gridwit.SolveOptions
---@field solution? boolean Also give the moves.
---@field time_limit? number Seconds, for each instance.
---@field memory_limit? number Bytes, for each instance. Default 4 GiB.
---@field threads? integer Default 1 for `solve`, and all cores for `solve_all`.
---@field method? "fast"|"plain" "plain" is the textbook algorithm on the plain rules, with no pruning.
---@field seed? integer In a game of chance, chooses the one game that `solution` plays. Default 1.
---@field progress? fun(share: number, states: integer) A long solve may call it, with a guess at the share done.

---`tostring` gives the judge's exact output.
---@class gridwit.Result
---@field status "solved"|"unsolvable"|"endless"|"stopped"|"incomplete"|"invalid"
---@field answer? number Only when solved, and absent past 2^63 - 1.
---@field output? string In place of an answer that is not a number: its lines.
---@field digits? string In place of an answer past 2^63 - 1: its decimal digits.
---@field tiles? integer Domino: the tiles left in both wells.
---@field values? table<string, number> In a game of chance: the worth of each legal first move.
---@field reason? "time"|"memory" When stopped.
---@field best? integer When stopped: the best value found so far, if any.
---@field lower_bound? integer When a search for the least cost is stopped: no solution costs less.
---@field solution? string[] When asked for: the names of the moves.
---@field path? any[] From `gridwit.search`, with the solution: the states along it.
---@field message? string When invalid. When stopped, it may say what to try.
---@field stats? gridwit.Stats

---Work done. It may change between releases.
---@class gridwit.Stats
---@field states integer
---@field moves? integer From the general engine, like the next two: the calls of `emit`.
---@field bytes? integer
---@field layers? integer[]

local solving = {}

solving.check_options = schema.options({
    solution = schema.boolean,
    time_limit = schema.number(0),
    memory_limit = schema.number(0),
    threads = schema.integer(1),
    method = schema.choice("fast", "plain"),
    seed = schema.integer(),
    progress = schema.callback,
})

local kind_of, game_of, check_options = core.grid.kind, games.of, solving.check_options

---Whether the options say nothing but `solution`. Checking them in full would double the cost of a small solve.
---@param options any
---@return boolean
local function only_asks_for_moves(options)
    if type(options) ~= "table" then
        return false
    end
    local key, value = next(options)
    return key == "solution" and value == true and next(options, key) == nil and not getmetatable(options)
end

---Small boards take a microsecond or two, so this is kept short.
---@param puzzle gridwit.Puzzle
---@param instance any
---@param options? gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function solving.solve(puzzle, instance, options)
    local game = game_of(puzzle)
    if options ~= nil and not only_asks_for_moves(options) then
        options = check_options(options)
    end
    if kind_of(instance) ~= game.input.kind then
        local converted, message, detail = games.instance(game, instance)
        if not converted then
            return nil, message, detail
        end
        instance = converted
    end
    local result, message, detail = game.solve(instance, options)
    if not result then
        return games.refusal(game, message, detail)
    end
    return (setmetatable(result, game.result_type))
end

---@param message string?
---@return gridwit.Result
local function invalid(message)
    return { status = "invalid", message = message, stats = { states = 0 } }
end

---@param game gridwit.Game
---@param instances gridwit.Instance[]
---@param options gridwit.SolveOptions
---@return table[] # for each a result, or `{ message, detail }`
local function solve_each(game, instances, options)
    if game.solve_all then
        return game.solve_all(instances, options)
    end
    return tables.map(instances, function(instance)
        local result, message, detail = game.solve(instance, options)
        return result or { message = message, detail = detail }
    end)
end

---@param puzzle gridwit.Puzzle
---@param values any[]
---@param options? gridwit.SolveOptions
---@return gridwit.Result[]
function solving.solve_all(puzzle, values, options)
    local game = game_of(puzzle)
    options = check_options(options)
    local results, instances, places = {}, {}, {}
    for place = 1, #schema.table(values, "instances") do
        local value = values[place]
        local instance, message = value, nil
        if type(value) == "table" then
            instance, message = games.instance(game, value)
        elseif kind_of(value) ~= game.input.kind then
            instance, message = nil, ("expected an instance, not a %s"):format(kind_of(value) or type(value))
        end
        if instance then
            instances[#instances + 1] = instance
            places[#places + 1] = place
        end
        results[place] = not instance and setmetatable(invalid(message), game.result_type)
    end
    for index, result in ipairs(solve_each(game, instances, options)) do
        if not result.status then
            result = invalid((select(2, games.refusal(game, result.message, result.detail))))
        end
        results[places[index]] = setmetatable(result, game.result_type)
    end
    return results
end

return solving
