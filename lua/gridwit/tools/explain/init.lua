-- gridwit.explain: an instance's solution, step by step, as text or as a page.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local games = require("gridwit.puzzle.game")
local opening = require("gridwit.tools.explain.opening")
local picture = require("gridwit.puzzle.picture")
local decks = require("gridwit.tools.explain.deck")
local scenes = require("gridwit.tools.explain.scenes")
local schema = require("gridwit.support.schema")
local summary = require("gridwit.tools.explain.summary")
local tool = require("gridwit.tools.options")

---@class gridwit.ExplainOptions: gridwit.RenderOptions, gridwit.ToolOptions
---@field instance gridwit.Instance|integer[][]
---@field moves? string[] Replay these, in place of a solution.
---@field steps? integer|integer[]|"all" One step or `{ first, last }`, from 0. Without it, a long game is cut.
---@field seed? integer In a game of chance, chooses the game that is shown.
---@field progress? fun(share: number, states: integer) As for the solve.
---@field time_limit? number Seconds, for the solve.
---@field memory_limit? number Bytes, for the solve.
---@field html? string|true Make a page in place of text: write it to this file, or with true only return it.
---@field on_step? fun(step: gridwit.ExplainedStep) Is handed each step as soon as it is drawn, in place of `steps`.

---@class gridwit.ExplainedStep
---@field index integer 0 for the start.
---@field move? string
---@field skipped integer How many steps were left out just before this one.
---@field text string Its heading and pictures.

---@class gridwit.Explanation
---@field result gridwit.Result Of the solve, or of the moves given.
---@field summary string The result, in words.
---@field outcome? string What the answer is, in a sentence.
---@field whole boolean Whether every step is shown.
---@field steps gridwit.ExplainedStep[]
---@field text string The steps and the summary, with no final newline.
---@field html? string The page, if one was asked for.

local explain = {}

local MOST_TEXT_STEPS = 200

local check_range = schema.open_range(0)
local check_options = tool.options({
    instance = schema.any,
    moves = schema.list(schema.string),
    steps = function(value, name)
        if type(value) == "string" then
            return schema.choice("all")(value, name) and { 0, math.maxinteger }
        end
        return check_range(value, name)
    end,
    seed = schema.integer(),
    progress = schema.callback,
    time_limit = schema.number(0),
    memory_limit = schema.number(0),
    html = function(value, name)
        return value == true or value and tool.check_path(value, name)
    end,
    on_step = schema.callback,
    width = schema.integer(20),
    height = schema.integer(1),
    colour = schema.boolean,
}, { "instance" })

---@param puzzle gridwit.Puzzle
---@param options gridwit.ExplainOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
local function find_result(puzzle, options)
    if options.moves then
        return puzzle:check(options.instance, options.moves)
    end
    local limits = { solution = true, time_limit = options.time_limit, memory_limit = options.memory_limit }
    limits.seed, limits.progress = options.seed, options.progress
    return puzzle:solve(options.instance, limits)
end

---@param explanation gridwit.Explanation
---@param game gridwit.Game
---@param excerpt gridwit.explain.Excerpt
---@param ending string
---@param options gridwit.ExplainOptions
local function add_text(explanation, game, excerpt, ending, options)
    local parts = {}
    for _, scene in ipairs(excerpt.scenes) do
        local heading = picture.words(scenes.heading(excerpt, scene), options, true)
        local text = heading .. "\n" .. picture.render(game.draw(scene.frame), options)
        if scene.skipped > 0 then
            text = picture.words(scenes.gap(scene), options) .. "\n\n" .. text
        end
        if scene.index == 0 then
            text = picture.words(opening.text(opening.of(game, scene.frame)), options) .. "\n\n" .. text
        end
        local step = { index = scene.index, move = scene.frame.move, skipped = scene.skipped, text = text }
        if options.on_step then
            options.on_step(step)
        else
            explanation.steps[#parts + 1], parts[#parts + 1] = step, text
        end
    end
    parts[#parts + 1] = picture.words(ending, options)
    explanation.text = table.concat(parts, "\n\n")
end

---@param options gridwit.ExplainOptions
---@return gridwit.Explanation? explanation
---@return string? message
---@return gridwit.Detail? detail
function explain.run(options)
    local puzzle
    options, puzzle = check_options(options)
    local result, message, detail = find_result(puzzle, options)
    if not result then
        return nil, message, detail
    end
    local page = options.html and require("gridwit.tools.explain.page")
    local game, moves = games.of(puzzle), options.moves or result.solution
    local excerpt = scenes.choose(puzzle, options.instance, moves, options.steps, function(start)
        return math.min(decks.most_steps(game.draw(start)), page and math.maxinteger or MOST_TEXT_STEPS)
    end)
    if #excerpt.scenes == 0 then
        return errors.failure("input", "there is no step %d: the last is %d", options.steps[1], excerpt.last)
    end
    local ending = summary.of(game, result, excerpt, options.moves ~= nil)
    local words = summary.join(ending, { "remarks", "answer" })
    local explanation =
        { result = result, summary = words, outcome = ending.outcome, whole = excerpt.whole, steps = {}, text = "" }
    if not page then
        add_text(explanation, game, excerpt, summary.join(ending, { "remarks", "outcome", "answer" }), options)
        return explanation
    end
    explanation.text, explanation.html = picture.words(words, options), page.make(puzzle, excerpt, ending)
    if options.html ~= true then
        local written, problem, cause = files.write(options.html --[[@as string]], explanation.html)
        if not written then
            return nil, problem, cause
        end
    end
    return explanation
end

return explain
