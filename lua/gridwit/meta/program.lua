---@meta _

---@class gridwit.core.Report
---@field ending "exited"|"signalled"|"time"|"memory"|"flooded"|"unstarted"|"abandoned"
---@field code integer The exit code, the signal, the descriptor that was flooded, or an errno.
---@field meaning? string A signal or an errno in words.
---@field wall_seconds number
---@field cpu_seconds number
---@field memory_bytes integer
---@field has_read boolean
---@field stdout string
---@field stderr string

---A program that has been started. Closing it, or collecting it, ends all that it started.
---@class gridwit.core.Run
local Run = {}

---Waits for the end, heedless of Ctrl-C, and closes the run. Call `await` first.
---@return gridwit.core.Report
function Run:finish() end

function Run:close() end

---@class gridwit.core.Program
---@field make_temporary_folder fun(parent: string): gridwit.core.Run?, string Its path. Closing the run removes it.
---@field await fun(runs: gridwit.core.Run[], seconds: number): integer? The position of one that has ended.
---@field make_executable fun(path: string): true?, string?
local program = {}

---@param argv string[]
---@param input string
---@param microseconds integer
---@param bytes integer
---@param folder? string
---@return gridwit.core.Run? run
---@return string? problem
function program.start(argv, input, microseconds, bytes, folder) end

---@class gridwit.core
---@field program gridwit.core.Program
