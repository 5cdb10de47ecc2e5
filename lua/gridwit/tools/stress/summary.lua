-- A stress result in words.
local characters = require("gridwit.support.characters")
local counted = require("gridwit.support.counted")
local picture = require("gridwit.puzzle.picture")
local plain = require("gridwit.support.plain")
local tables = require("gridwit.support.tables")

local summary = {}

local VERDICTS = {
    WA = "wrong answer",
    TLE = "time limit exceeded",
    MLE = "memory limit exceeded",
    RE = "run-time error",
}
local SILENT = "If you wrote a function and no main program, give gridwit the source file in place of the command, or "
    .. "have 'gridwit stub' write the rest."
local NEVER_READ = "It never read its input. A judge gives that on standard input: look for freopen, input.txt, "
    .. "a board written into the code, or a main function that nothing calls."
local PYPY = "If you submit it as PyPy, test it so, with the command: -- pypy3 FILE"
local BUT_FOR = "This is likely, not certain. Your program did what this mistake does on %d inputs, but was right on "
    .. "%s, which it may treat apart."
local WIDTH, INPUT_WIDTH, INPUT_LINES, OUTPUT_LINES, STDERR_LINES, MOVES_SHOWN = 100, 200, 60, 8, 20, 80
local GLIMPSE_FROM_BYTES, GLIMPSE_LINES, GLIMPSE_WIDTH = { TLE = 600, MLE = 600, WA = 2000, RE = 2000 }, 6, 60

---@param answer number
---@return string
local function numeral(answer)
    return (math.type(answer) == "float" and "%.6f" or "%d"):format(answer)
end

---@param result gridwit.StressResult
---@return string
local function usage(result)
    local memory = result.memory_bytes and (", %.1f MB"):format(result.memory_bytes / 2 ^ 20) or ""
    return ("%.3f s (%.3f s of CPU)%s"):format(result.wall_seconds, result.cpu_seconds, memory)
end

---@param text string
---@return string
local function wrapped(text)
    return table.concat(characters.wrap(characters.tokens(text), WIDTH - 4), "\n")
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

---@param ... string|false|nil
---@return string[] # those that are strings
local function present(...)
    local kept = {}
    for index = 1, select("#", ...) do
        kept[#kept + 1] = select(index, ...) or nil
    end
    return kept
end

---@param result gridwit.StressResult
---@return string?
local function conditions(result)
    local source, limits = result.source, result.limits
    return source
        and wrapped(
            ("Ran %s as a %s %s, with %g s and %g MB: %s%s."):format(
                plain.text(source.path),
                source.language,
                source.entry and ("function (%s)"):format(source.entry) or "program",
                limits.seconds,
                limits.megabytes,
                plain.text(limits.about),
                limits.guessed and ". They are a guess, as the real ones are not confirmed" or ""
            )
        )
end

---@param covered gridwit.Coverage
---@return string
local function ruled_out(covered)
    if covered.ruled_out < covered.mistakes then
        return ("at least %d of the %d known mistakes"):format(covered.ruled_out, covered.mistakes)
    end
    return covered.mistakes == 1 and "the one known mistake" or ("all %d known mistakes"):format(covered.mistakes)
end

---@param covered gridwit.Coverage
---@return string
local function coverage(covered)
    local sizes = covered.smallest == covered.largest and "size " .. covered.largest
        or ("sizes from %s to %s (%d of the largest)"):format(covered.smallest, covered.largest, covered.at_largest)
    local range = covered.least
        and covered.least < covered.most
        and (", from %s to %s"):format(numeral(covered.least), numeral(covered.most))
    local sentences = present(
        ("Covered: %s, and %s%s."):format(sizes, counted(covered.outputs, "different answer"), range or ""),
        covered.largest ~= covered.allowed and ("The judge's inputs go up to %s."):format(covered.allowed),
        covered.ruled_out > 0 and ("These inputs rule out %s."):format(ruled_out(covered))
    )
    return wrapped(table.concat(sentences, " "))
end

---@param result gridwit.StressResult
---@return string
local function accepted(result)
    local lines = present(
        ("AC: no failure on %s in %.1f s, with seed %d."):format(
            counted(result.runs, "input"),
            result.seconds,
            result.seed
        ),
        conditions(result),
        ("The most that a run took: %s."):format(usage(result)),
        coverage(result.coverage),
        result.skipped > 0 and ("Left out as too slow to solve: %s."):format(counted(result.skipped, "input")),
        result.coverage.weak and "This is a weak AC: so few runs miss most mistakes. Give it longer, with --budget."
            or "That is evidence, not proof: another seed or a larger budget tries other inputs."
    )
    return table.concat(lines, "\n")
end

---@param result gridwit.StressResult
---@return string
local function search(result)
    local found, size = result.found, result.size
    local shrunk = found.input == result.input and ""
        or found.size == size and ", and simplified"
        or ", and shrunk to " .. size
    return ("Found on run %d with seed %d (%s, %s)%s.\n%s"):format(
        found.run,
        result.seed,
        plain.text(found.origin),
        found.size,
        shrunk,
        result.finished and "Shrinking finished: nothing more can be taken away."
            or "Shrinking ran out of time, so a smaller failure may exist: a larger budget gives it longer."
    )
end

---@param result gridwit.StressResult
---@return string
local function headline(result)
    local reason = result.reason and "; it " .. result.reason or ""
    local lines = present(
        ("%s: %s%s."):format(result.verdict, VERDICTS[result.verdict], reason),
        conditions(result),
        ("The run took %s."):format(usage(result)),
        result.unread and "It fails before it reads any input, so there is no failing input to show." or search(result)
    )
    return table.concat(lines, "\n")
end

---@param result gridwit.StressResult
---@return string?
local function advice(result)
    local sentences = present(
        result.hint and plain.text(result.hint),
        not result.has_read
            and result.verdict ~= "TLE"
            and result.verdict ~= "MLE"
            and result.stderr == ""
            and NEVER_READ,
        result.verdict == "WA" and result.stdout == "" and not result.source and SILENT,
        result.verdict == "TLE"
            and ("It is too slow, or never ends. To see which, allow it longer, as with --run-time %g."):format(
                result.limits.seconds * 5
            ),
        result.verdict == "TLE" and result.source and result.source.language == "Python" and PYPY,
        result.verdict == "MLE" and "--run-memory changes the limit."
    )
    return sentences[1] and section("What to try:", wrapped(table.concat(sentences, " ")))
end

---A large input cannot be checked by eye, least of all one that is only slow, so its shape is enough.
---@param result gridwit.StressResult
---@return string section
---@return boolean whole
local function input_section(result)
    if #result.input < GLIMPSE_FROM_BYTES[result.verdict] then
        return section("Input:", excerpt(result.input, INPUT_LINES)), true
    end
    local heading = ("Input (%s, shown in part%s):"):format(result.size, result.saved and "; all of it is saved" or "")
    return section(heading, table.concat(plain.excerpt(result.input, GLIMPSE_LINES, GLIMPSE_WIDTH), "\n")), false
end

---@param solution string[]
---@return string
local function moves(solution)
    local more = #solution > MOVES_SHOWN and (" ... and %d more"):format(#solution - MOVES_SHOWN) or ""
    local shown = table.concat(solution, " ", 1, math.min(#solution, MOVES_SHOWN))
    local body = #solution > 0 and wrapped(plain.text(shown) .. more) or "(none: the start already gives that answer)"
    return section("Moves that reach the right answer:", body)
end

---@param values table<string, number>
---@return string
local function worth(values)
    local lines = tables.map(tables.keys(values), function(move)
        return ("%-5s %s"):format(plain.text(move), numeral(values[move]))
    end)
    return section("The worth of each first move:", table.concat(lines, "\n"))
end

---@param mistake gridwit.Diagnosis
---@param options? gridwit.RenderOptions
---@return string
local function diagnosis(mistake, options)
    local evidence = ("Your program did what this mistake does on all %d inputs compared."):format(mistake.matched)
    if mistake.except then
        evidence = BUT_FOR:format(mistake.matched, mistake.except)
    elseif mistake.matched == 0 then
        evidence = "Your stderr shows it."
    end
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
---@return string[]
local function failed(result, options)
    local output = section("Your output:", excerpt(result.stdout, OUTPUT_LINES))
    local stderr = result.stderr ~= "" and section("Your stderr:", excerpt(result.stderr, STDERR_LINES))
    if result.unread then
        return present(headline(result), result.stdout ~= "" and output, stderr, advice(result))
    end
    local input, is_whole = input_section(result)
    return present(
        headline(result),
        input,
        section("Expected:", excerpt(result.expected, OUTPUT_LINES)) .. "\n" .. output,
        stderr,
        is_whole and (result.solution and moves(result.solution) or next(result.values or {}) and worth(result.values)),
        result.mistake and diagnosis(result.mistake, options),
        advice(result),
        result.saved and plain.text(("Saved as %s and %s."):format(result.saved.input, result.saved.output))
    )
end

---@param result gridwit.StressResult
---@param options? gridwit.RenderOptions
---@return string # with no final newline
function summary.render(result, options)
    local parts = result.verdict == "AC" and { accepted(result) } or failed(result, options)
    for _, note in ipairs(result.notes) do
        parts[#parts + 1] = wrapped(plain.text(note))
    end
    return table.concat(parts, "\n\n")
end

return summary
