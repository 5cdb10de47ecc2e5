-- The common mistakes, as wrong solvers that can be run.
local wrong_marks = require("gridwit.puzzles.robot.wrong_marks")
local wrong_tables = require("gridwit.puzzles.robot.wrong_tables")

---@class gridwit.robot.WrongProgram
---@field name string
---@field form_of? string
---@field about string
---@field search fun(board: gridwit.Board): integer|false|nil False if it finds no way; nil if there is no telling.
---@field searches integer How many searches of the board that takes.
---@field gets_lost boolean Whether it often finds no way where there is one.
---@field first_divergence fun(board: gridwit.Board): gridwit.Divergence?

local MOST_WORK = 1e7 -- Cells times moves, over all the searches of one run.

---@param model gridwit.robot.Model
---@param program gridwit.robot.WrongProgram
---@param no_way string what it prints if it finds no way
---@return gridwit.Mistake
local function mistake_of(model, program, no_way)
    local function run(board)
        local rows, cols = board:size()
        if rows * cols * (#model.moves + 1) * program.searches > MOST_WORK then
            return nil
        end
        local answer = program.search(board)
        return answer == false and no_way or answer and tostring(answer) or nil
    end
    return {
        name = program.name,
        form_of = program.form_of,
        about = program.about,
        run = run,
        first_divergence = program.first_divergence,
    }
end

---@param model gridwit.robot.Model
---@param no_way string the judge's output for an unsolvable board
---@param promised boolean Whether the judge promises a way. Programs that find none then often print 0 instead.
---@return gridwit.Mistake[]
return function(model, no_way, promised)
    local mistakes = {}
    for _, programs in ipairs({ wrong_tables(model), wrong_marks(model) }) do
        for _, program in ipairs(programs) do
            mistakes[#mistakes + 1] = mistake_of(model, program, no_way)
            if promised and program.gets_lost and no_way ~= "0" then
                local twin = mistake_of(model, program, "0")
                twin.form_of = twin.form_of or twin.name
                twin.name, twin.about = twin.name .. "-zero", twin.about .. " It prints 0 when it finds no way."
                mistakes[#mistakes + 1] = twin
            end
        end
    end
    return mistakes
end
