-- What a judge allows a program in some language.
local USUAL_LIMITS = require("gridwit.puzzle.judge").USUAL_LIMITS
local languages = require("gridwit.tools.languages")
local tables = require("gridwit.support.tables")

---@class gridwit.Site
---@field title string
---@field has_allowances? boolean Whether slower languages get more.
---@field takes_functions? boolean
---@field adds_imports? boolean
---@field minds_layout? boolean Whether the right words, spaced wrongly, are refused.
---@field define? string A macro that its compilers define.

---@class gridwit.JudgeLimits
---@field seconds number
---@field megabytes number
---@field about string Whose they are, such as "Baekjoon's limits for Python".
---@field guessed boolean

local limits = {}

limits.DEFAULT = tables.overlay(USUAL_LIMITS, { about = "the default limits", guessed = false })

---@type table<string, gridwit.Site>
local SITES = {
    baekjoon = { title = "Baekjoon", has_allowances = true, minds_layout = true, define = "BOJ" },
    kattis = { title = "Kattis" },
    leetcode = { title = "LeetCode", takes_functions = true, adds_imports = true },
    programmers = { title = "Programmers", takes_functions = true },
    swea = { title = "SW Expert Academy", has_allowances = true },
}

---A site that is not known is taken to be as generous as Baekjoon.
---@param game gridwit.Game
---@return gridwit.Site
function limits.site(game)
    local name = game.judge.site
    return SITES[name] or { title = name or "the judge", has_allowances = true }
end

---@param game gridwit.Game
---@param language_name? string without it, the limits are those of C
---@return gridwit.JudgeLimits
function limits.of(game, language_name)
    local judge, site = game.judge, limits.site(game)
    local seconds, megabytes = judge.seconds or limits.DEFAULT.seconds, judge.megabytes or limits.DEFAULT.megabytes
    local language = language_name and languages.named(language_name)
    local about = (judge.seconds or judge.megabytes)
            and site.title .. (site.title:find("s$") and "' limits" or "'s limits")
        or limits.DEFAULT.about
    local guessed = judge.guessed == true
    if language and site.has_allowances then
        local time, memory = language.allowance.seconds, language.allowance.megabytes
        local more_seconds, more_megabytes = seconds * time[1] + time[2], megabytes * memory[1] + memory[2]
        local is_borrowed = judge.site ~= "baekjoon" and (more_seconds > seconds or more_megabytes > megabytes)
        about = (is_borrowed and "%s, with Baekjoon's allowance for %s" or "%s for %s"):format(about, language.title)
        seconds, megabytes, guessed = more_seconds, more_megabytes, guessed or language.allowance.guessed == true
    end
    return { seconds = seconds, megabytes = megabytes, about = about, guessed = guessed }
end

return limits
