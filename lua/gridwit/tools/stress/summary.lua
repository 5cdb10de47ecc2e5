-- A stress result in words.
local counted = require("gridwit.support.counted")
local picture = require("gridwit.puzzle.picture")
local plain = require("gridwit.tools.stress.plain")

local summary = {}

local VERDICTS = {
    WA = "wrong answer",
    TLE = "time limit exceeded",
    MLE = "memory limit exceeded",
    RE = "run-time error",
}
local SILENT = "If you wrote a function and no main program, 'gridwit stub' writes the rest."
local WIDTH, INPUT_WIDTH, INPUT_LINES, OUTPUT_LINES, STDERR_LINES, MOVES_SHOWN = 100, 200, 60, 8, 20, 80

---@param result gridwit.StressResult
---@return string
local function usage(result)
    local memory = result.memory_bytes and (", %.1f MB"):format(result.memory_bytes / 2 ^ 20) or ""
    return ("%.3f s (%.3f s of CPU)%s"):format(result.wall_seconds, result.cpu_seconds, memory)
end

---@param text string
---@return string
local function wrapped(text)
    local lines = {}
    for word in text:gmatch("%S+") do
        local fits = #lines > 0 and #lines[#lines] + #word < WIDTH - 4
        lines[#lines + (fits and 0 or 1)] = fits and lines[#lines] .. " " .. word or word
    end
    return table.concat(lines, "\n")
end

---@param heading string
---@param body string
---@return string
local function section(heading, body)
    return heading .. ("\n" .. body):gsub("\n([^\n])", "\n    %1")
end

---@param bytes string
---@param lines integer
---@return string
local function excerpt(bytes, lines)
    return bytes:find("%S") and table.concat(plain.excerpt(bytes, lines, INPUT_WIDTH), "\n") or "(nothing)"
end

---@param result gridwit.StressResult
---@return string
local function accepted(result)
    local lines = {
        ("AC: no failure on %s in %.1f s, with seed %d."):format(
            counted(result.runs, "input"),
            result.seconds,
            result.seed
        ),
        ("The most that a run took: %s."):format(usage(result)),
    }
    if result.skipped > 0 then
        lines[#lines + 1] = ("Left out as too slow to solve: %s."):format(counted(result.skipped, "input"))
    end
    lines[#lines + 1] = "That is evidence, not proof: another seed or a larger budget tries other inputs."
    return table.concat(lines, "\n")
end

---@param result gridwit.StressResult
---@return string
local function headline(result)
    local found, size = result.found, result.size
    local shrunk = found.input == result.input and ""
        or found.size == size and ", and simplified"
        or ", and shrunk to " .. size
    return table.concat({
        ("%s: %s%s."):format(
            result.verdict,
            VERDICTS[result.verdict],
            result.reason and "; it " .. result.reason or ""
        ),
        ("The run took %s."):format(usage(result)),
        ("Found on run %d with seed %d (%s, %s)%s."):format(
            found.run,
            result.seed,
            plain.text(found.origin),
            found.size,
            shrunk
        ),
        result.finished and "Shrinking finished: nothing more can be taken away."
            or "Shrinking ran out of time, so a smaller failure may exist: a larger budget gives it longer.",
    }, "\n")
end

---@param solution string[]
---@return string
local function moves(solution)
    local more = #solution > MOVES_SHOWN and (" ... and %d more"):format(#solution - MOVES_SHOWN) or ""
    local shown = table.concat(solution, " ", 1, math.min(#solution, MOVES_SHOWN))
    local body = #solution > 0 and wrapped(plain.text(shown) .. more) or "(none: the start already gives that answer)"
    return section("Moves that reach the right answer:", body)
end

---@param mistake gridwit.Diagnosis
---@param options? gridwit.RenderOptions
---@return string
local function diagnosis(mistake, options)
    local evidence = ("Your program did what this mistake does on all %d inputs compared."):format(mistake.matched)
    if #mistake.alike > 0 then
        evidence = ("%s No input told it from: %s."):format(evidence, table.concat(mistake.alike, "; "))
    end
    local parts = { section("Likely mistake: " .. mistake.name, wrapped(mistake.about) .. "\n" .. wrapped(evidence)) }
    local parting = mistake.parting
    if parting then
        parts[#parts + 1] = mistake.input and section("It shows on this input:", excerpt(mistake.input, INPUT_LINES))
        local when = parting.step > 0 and "at step " .. parting.step or "at the start"
        parts[#parts + 1] = section(("It first parts from the true rules %s:"):format(when), wrapped(parting.about))
        parts[#parts + 1] = picture.render(parting.pictures, options)
    end
    return table.concat(parts, "\n\n")
end

---@param result gridwit.StressResult
---@param options? gridwit.RenderOptions
---@return string # with no final newline
function summary.render(result, options)
    if result.verdict == "AC" then
        return accepted(result)
    end
    local parts = {
        headline(result),
        section("Input:", excerpt(result.input, INPUT_LINES)),
        section("Expected:", excerpt(result.expected, OUTPUT_LINES))
            .. "\n"
            .. section("Your output:", excerpt(result.stdout, OUTPUT_LINES)),
    }
    parts[#parts + 1] = result.verdict == "WA" and result.stdout == "" and SILENT or nil
    parts[#parts + 1] = result.stderr ~= "" and section("Your stderr:", excerpt(result.stderr, STDERR_LINES)) or nil
    parts[#parts + 1] = result.solution and moves(result.solution)
    parts[#parts + 1] = result.mistake and diagnosis(result.mistake, options)
    parts[#parts + 1] = result.saved
        and plain.text(("Saved as %s and %s."):format(result.saved.input, result.saved.output))
    return table.concat(parts, "\n\n")
end

return summary
