-- What a failed run's stderr and ending say about the cause, in words that a learner can act on.
local code = require("gridwit.tools.languages.code")
local tables = require("gridwit.support.tables")

local hints = {}

local SEGMENTATION_FAULT, ARITHMETIC_FAULT = 11, 8
local FULL_STACK_BYTES = 240 << 20 -- Nearly all that the supervisor allows.

local DEEP_NAME = "deep-recursion"
local DEEP = "This is deep recursion. Check that the recursion ends; if it does, use a loop with a stack or a queue"
local OFF_THE_END = "An index is out of range. Check bounds before looking at a cell, and that rows and columns "
    .. "are not swapped."

---The first that matches is given. `%1` is the pattern's capture.
---@type { [integer]: string, hint: string }[]
local FROM_STDERR = {
    { "RecursionError", hint = DEEP .. ", or call sys.setrecursionlimit(10**6): Python stops at 1,000 calls." },
    { "StackOverflowError", "Maximum call stack", "stack overflow", "overflowed its stack", hint = DEEP .. "." },
    {
        "ENOENT[^\n]*'%.?/?dev/stdin'",
        "No such file[^\n]*'%.?/?dev/stdin'",
        hint = "Write /dev/stdin, with its first slash.",
    },
    {
        "ENOENT[^\n]*'([^'\n]*)'",
        "FileNotFoundError[^\n]*'([^'\n]*)'",
        "FileNotFoundException: ([^\n]-) %(",
        "NoSuchFileException: ([^\n]*)",
        "cannot open file '([^'\n]*)'",
        hint = "It opens %1, which a judge does not have. Read standard input instead.",
    },
    {
        "Could not find or load main class (%S+)",
        hint = "Java cannot find the class %1. Give its folder with -cp, and its package if it has one; or give "
            .. "gridwit the .java file in place of the command.",
    },
    { "can't open file '([^'\n]*)'", hint = "There is no file %1." },
    {
        "No module named '([^'\n]*)'",
        "Cannot find module '([^'\n]*)'",
        "module '([^'\n]*)' not found",
        hint = "%1 cannot be found. A judge takes one file, and seldom has more than the standard library.",
    },
    {
        "NameError: name '([%w_]+)'",
        "ReferenceError: ([%w_]+) is not defined",
        hint = "%1 is not defined. Is an import missing, or does it belong to your own test code?",
    },
    {
        "EOFError",
        "NoSuchElementException.*Scanner",
        "NoSuchElementException.*StringTokenizer",
        "NumberFormatException",
        "InputMismatchException",
        "invalid literal for int",
        "values to unpack.*",
        "ParseIntError",
        hint = "It may read the input wrongly. Compare the order and spacing that it expects with the input shown.",
    },
    { "IndexError", "IndexOutOfBounds", "index out of bounds", "out_of_range", "of undefined", hint = OFF_THE_END },
    { "attempt to index a nil value", hint = OFF_THE_END },
    { "ZeroDivisionError", "/ by zero", "divide by zero", hint = "It divides by zero." },
}

local NOTHING_RETURNED = { "^None%s*$", "^undefined%s*$", "^null%s*$", "^nil%s*$" }

---@param stderr string
---@return string?
local function from_stderr(stderr)
    for _, known in ipairs(FROM_STDERR) do
        for _, pattern in ipairs(known) do
            local capture = stderr:match(pattern)
            if capture then
                return (known.hint:gsub("%%1", { ["%1"] = capture }))
            end
        end
    end
end

---@param run gridwit.Run
---@return string?
local function from_signal(run)
    if run.signal == SEGMENTATION_FAULT and (run.memory_bytes or 0) > FULL_STACK_BYTES then
        return "The stack seems full. " .. DEEP .. "."
    elseif run.signal == SEGMENTATION_FAULT then
        return "It touched memory that is not its own: most often an index out of range, an array too small for the "
            .. "largest input, or in C++ a function that ends without returning its value."
    end
    return run.signal == ARITHMETIC_FAULT and "It divides by zero." or nil
end

---The known mistake that a hint amounts to. Where a program overflows its stack depends on how it is written, so a
---wrong solver cannot always predict that.
---@param hint string?
---@param mistakes gridwit.Mistake[]
---@return gridwit.Diagnosis?
function hints.diagnosis(hint, mistakes)
    local mistake = hint and hint:find(DEEP, 1, true) == 1 and tables.named(mistakes, DEEP_NAME)
    return mistake and { name = mistake.name, about = mistake.about, matched = 0, alike = {} } or nil
end

---@param run gridwit.Run
---@param is_function boolean
---@return string?
function hints.of(run, is_function)
    if run.verdict == "RE" then
        return from_stderr(run.stderr) or from_signal(run)
    elseif run.verdict == "MLE" then
        return "Look for a queue that takes a state many times (mark it when it goes in, not when it comes out), a "
            .. "copy of the board for each state, or a recursion that never ends."
    elseif run.verdict == "OK" and is_function and code.has_any(run.stdout, NOTHING_RETURNED) then
        return "The function returned nothing. It must return the answer: what it prints does not count."
    end
end

return hints
