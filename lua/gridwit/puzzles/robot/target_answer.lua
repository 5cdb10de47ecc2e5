-- Boards with a target answer: round after round, the nearest of a few fresh boards, then local search on its walls.
-- What that cannot reach is tried from a serpentine cut to length. Work is counted in steps, each about one solve.
local layout = require("gridwit.puzzles.robot.layout")
local models = require("gridwit.puzzles.robot.model")
local FAILURE_MICROSECONDS = require("gridwit.cases.climb").FAILURE_MICROSECONDS
local robot = require("gridwit.core").robot
local tables = require("gridwit.support.tables")
local twisty = require("gridwit.puzzles.robot.twisty")

local MICROSECONDS = 2e6 -- The work that one request may take, by the family's fixed guess.
local LEAST_STEPS = 200
local FREE_SHARE = 0.7 -- Of the steps, those spent before turning to serpentines.
local STEPS_A_CELL = 300 -- In one round.
local STEPS_A_BOARD, MICROSECONDS_A_BOARD = 16, 150
local MOST_LINGER = 2000
local STEPS_A_GAIN = 20 -- A climb is hopeless if it has fewer for each move that the answer lacks.

---@class gridwit.robot.Search
---@field model gridwit.robot.Model
---@field random gridwit.Random
---@field request gridwit.Request
---@field range { least: integer, most: integer, unit: integer }
---@field steps integer Left.
---@field board_steps integer What making a board is charged.
---@field best? gridwit.Board
---@field failure_steps integer What a board that could not be made costs.
---@field miss number The best board's distance from the range.
local Search = {}
Search.__index = Search

---Keeps the board if it is the best so far.
---@param board? gridwit.Board
---@return number miss
---@return integer? answer
function Search:keep_if_best(board)
    local answer = board and layout.answer(self.model, board, self.request)
    local miss = answer and math.max(0, self.range.least - answer, answer - self.range.most) or math.huge
    if board and (miss <= self.miss) then
        self.best, self.miss = board:copy(), miss
    end
    self.steps = self.steps - (board and 1 or self.failure_steps)
    return miss, answer
end

---@param board gridwit.Board
---@param answer integer
---@param steps integer
---@param linger integer
function Search:climb(board, answer, steps, linger)
    steps = math.max(0, math.min(steps, STEPS_A_CELL * self.request.rows * self.request.cols))
    if (self.range.least - answer) // self.range.unit <= steps // STEPS_A_GAIN then
        local climb, seconds = { steps = steps, linger = linger }, self.request.seconds_left()
        local unused = robot.climb_to_answer(self.model.solver, board, self.random, climb, seconds, self.range)
        self.steps = self.steps - (steps - unused)
        self:keep_if_best(board)
    end
end

---@param styles gridwit.Style[]
---@param reserve integer steps to leave
function Search:free_round(styles, reserve)
    local nearest, least, its_answer = nil, math.huge, nil
    for _, style in ipairs(styles) do
        local board = style.make(self.random, self.request)
        local miss, answer = self:keep_if_best(board)
        self.steps = self.steps - self.board_steps
        if miss == 0 then
            return
        elseif miss < least then
            nearest, least, its_answer = board, miss, answer
        end
    end
    if nearest and its_answer then
        self:climb(nearest, its_answer, self.steps - reserve, 0)
    end
end

---Finds by halving the longest serpentine whose answer is not too high.
---@param corridor integer
---@param gap integer
---@return gridwit.Board? board
---@return integer? answer
function Search:cut_serpentine(corridor, gap)
    local model, request = self.model, self.request
    local short, long, board, answer = -1, request.rows * request.cols // 2 + 1, nil, nil
    while long - short > 1 and request.seconds_left() > 0 do
        local length = (short + long) // 2
        local tried = layout.solvable(model, self.random, request, layout.serpentine(request, corridor, gap, length))
        local miss, reached = self:keep_if_best(tried)
        if miss == 0 then
            return tried, reached
        elseif reached and reached < self.range.least then
            short, board, answer = length, tried, reached
        else
            long = length
        end
    end
    return board, answer
end

---The climb makes up what the serpentine lacks, and then lingers, so that seeds give different boards.
function Search:serpentine_round()
    local random, reach = self.random, layout.reach(self.model)
    local corridor = random:chance(0.6) and self.model.poses[1].rows or reach + random:integer(0, 2)
    local board, answer = self:cut_serpentine(corridor, reach + random:integer(0, 1) * random:integer(0, 3))
    self.steps = self.steps - self.board_steps
    if board and answer then
        local linger = math.min(self.request.rows * self.request.cols, MOST_LINGER)
        self:climb(board, answer, math.max(self.steps // 3, LEAST_STEPS), linger)
    end
end

---@return boolean
function Search:is_open()
    return self.miss > 0 and self.request.seconds_left() > 0
end

---Walls never shorten the way, so between fixed ends nothing comes nearer a low target than the empty board does.
---@return boolean
function Search:is_out_of_reach()
    local request = self.request
    if layout.is_marked(self.model) or request.styled then
        return false
    end
    local empty = layout.place_ends(self.model, self.random, request, layout.serpentine(request, 1, 0, 0))
    local answer = empty and layout.answer(self.model, empty, request)
    if answer and answer <= self.range.most then
        return false
    end
    self:keep_if_best(empty)
    return true
end

---@param model gridwit.robot.Model
---@param styles gridwit.Style[]
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board? # the closest; nothing if the user's values must steer the changes, or no way is wanted
return function(model, styles, random, request)
    if request.values or request.wants_no_answer then
        return nil
    end
    local effort = models.effort(model, request.rows * request.cols)
    local steps = math.max(LEAST_STEPS, math.floor(MICROSECONDS / effort))
    local search = setmetatable({
        model = model,
        random = random,
        request = request,
        range = { least = math.max(0, request.least), most = math.max(0, request.most), unit = models.unit(model) },
        steps = steps,
        board_steps = STEPS_A_BOARD + math.floor(MICROSECONDS_A_BOARD / effort),
        failure_steps = 1 + math.floor(FAILURE_MICROSECONDS / effort),
        miss = math.huge,
    }, Search)
    search.request = tables.overlay(request, {
        charge = function(microseconds)
            search.steps = search.steps - math.floor(microseconds / effort)
        end,
    })
    if search:is_out_of_reach() then
        return search.best
    end
    local sources = request.styled and { request.style }
        or tables.filter(styles, function(style)
            return style.name == "winding" or style.name == "scatter" or style.name == "maze"
        end)
    local reserve = request.styled and 0 or math.floor(steps * (1 - FREE_SHARE))
    repeat
        search:free_round(sources, reserve)
    until search.steps <= reserve or not search:is_open()
    while not request.styled and search:is_open() do
        search:serpentine_round()
        if search.steps <= 0 then
            break
        end
    end
    request.charge((steps - search.steps) * effort)
    return search.best and request.style.name == twisty.NAME and twisty.tidy(model, request, search.best) or search.best
end
