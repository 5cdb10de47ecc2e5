---@meta _
-- The jump family's part of the C module.

---@class gridwit.core.JumpDescription
---@field goal "longest"|"shortest"|"count"
---@field wrap boolean
---@field start_row integer
---@field start_col integer
---@field target_row integer 0, with a column of 0, for the bottom right.
---@field target_col integer
---@field offsets integer[][] Each `{ rows, cols, word }`: its place among up, down, left and right if so named, or 0.
---@field names string[] The name of the move along each offset.
---@field oracle? fun(row?: integer, col?: integer): integer Replaces the offsets; see csrc/families/jump/jump.h.

---@class gridwit.core.JumpPlan
---@field rows integer
---@field cols integer
---@field length integer The moves of the one path to make; 0 for a whole board with no cycle.
---@field effort integer The steps that lengthening the path may take.
---@field disguised? boolean Whether cells that the coin cannot land on get random digits.
---@field in_order? boolean Whether to suit the board to a search that tries the directions in order.
---@field time_limit? number

---@class gridwit.core.Jump
---@field solver fun(description: gridwit.core.JumpDescription): gridwit.Solver
---@field build fun(solver: gridwit.Solver, random: gridwit.Random, plan: gridwit.core.JumpPlan): gridwit.Board?

---@class gridwit.core
---@field jump gridwit.core.Jump
