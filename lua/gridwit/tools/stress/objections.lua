-- Where the judge would give another verdict than a comparison of words under the limits in force.
local characters = require("gridwit.support.characters")
local languages = require("gridwit.tools.languages")
local limits = require("gridwit.tools.stress.limits")

local objections = {}

---@param output string
---@return string
local function without_trailing_blanks(output)
    return (output:gsub("%f[ \t\r][ \t\r]+%f[\n\0]", ""):gsub("%f[\n]\n+$", ""))
end

---What a judge that minds the layout would refuse in an output that is otherwise right. Trailing blanks are free.
---@param output string
---@param expected string
---@return string?
function objections.layout(output, expected)
    local written, wanted = without_trailing_blanks(output), without_trailing_blanks(expected)
    if written == wanted then
        return nil
    elseif written:find("^%s") then
        return "begins with a space or a blank line"
    elseif characters.tokens(written) ~= characters.tokens(wanted) then
        return nil
    end
    local extra = select(2, written:gsub("\n", "")) - select(2, wanted:gsub("\n", ""))
    return extra < 0 and "has lines run together" or extra > 0 and "has too many line ends" or "has extra spaces"
end

---@param result gridwit.StressResult of a command, which ran under limits of its own
---@param judge gridwit.JudgeLimits
---@param runtime integer megabytes that do not count
---@return string?
local function about_limits(result, judge, runtime)
    local whose = ("%s%s are %g s and %g MB"):format(
        judge.about,
        judge.guessed and " (a guess)" or "",
        judge.seconds,
        judge.megabytes
    )
    local seconds, megabytes = math.min(result.cpu_seconds, result.wall_seconds), (result.memory_bytes or 0) / 2 ^ 20
    local again = ("Try --run-time %g --run-memory %g, or give the source file in place of the command."):format(
        judge.seconds,
        judge.megabytes + runtime
    )
    if result.verdict == "AC" and megabytes > judge.megabytes + runtime then
        return ("The judge may say MLE: a run held %.0f MB, and %s. %s"):format(megabytes, whose, again)
    elseif result.verdict == "AC" and seconds > judge.seconds then
        return ("The judge may say TLE: a run took %.2f s, and %s. %s"):format(seconds, whose, again)
    elseif
        result.verdict == "TLE" and judge.seconds > result.limits.seconds
        or result.verdict == "MLE" and judge.megabytes + runtime > result.limits.megabytes
    then
        return ("The judge may accept this: %s. %s"):format(whose, again)
    end
end

---@param result gridwit.StressResult
---@param game gridwit.Game
---@param program gridwit.Contestant which is a command
---@return string[]
function objections.to_command(result, game, program)
    local notes, name = {}, languages.of_command(program.command --[[@as string[] ]])
    local runtime = name and languages.named(name).runtime_megabytes or 0
    notes[#notes + 1] = game.judge.seconds and about_limits(result, limits.of(game, name), runtime)
    if program.layout_fault then
        local template = "%s would refuse the format: the output %s. Here only its words were compared."
        notes[#notes + 1] = template:format(limits.site(game).title, program.layout_fault)
    end
    return notes
end

return objections
