-- A replay as one page that needs nothing else, put together from the files under page/.
local characters = require("gridwit.support.characters")
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local games = require("gridwit.puzzle.game")
local json = require("gridwit.support.json")
local openings = require("gridwit.tools.explain.opening")
local decks = require("gridwit.tools.explain.deck")
local summary = require("gridwit.tools.explain.summary")
local tables = require("gridwit.support.tables")

local page = {}

local STYLES = { "layout.css", "cells.css" }
local SCRIPTS = { "deck.js", "boards.js", "fit.js", "follow.js", "player.js" }
local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param name string
---@return string
local function asset(name)
    return (assert(files.read(errors.root .. "tools/explain/page/" .. name)))
end

---@param text string
---@return string
local function as_html(text)
    return (characters.clean(text):gsub('[&<>"]', ENTITIES))
end

---@param puzzle gridwit.Puzzle
---@param excerpt gridwit.explain.Excerpt
---@param ending gridwit.explain.Summary
---@return string
function page.make(puzzle, excerpt, ending)
    local game = games.of(puzzle)
    local opening = openings.of(game, excerpt.scenes[1].frame)
    -- One pass fills every blank, so a user's text that looks like a blank is left alone. And with no "<" in the data,
    -- nothing in it can end its element or open a comment.
    return (
        asset("page.html"):gsub("{{(%l+)}}", {
            name = as_html(puzzle.name),
            goal = as_html(opening.goal),
            answer = as_html(ending.answer or ""),
            remarks = as_html(summary.join(ending, { "outcome", "remarks" })),
            style = table.concat(tables.map(STYLES, asset), "\n"),
            script = table.concat(tables.map(SCRIPTS, asset), "\n"),
            data = json.encode(decks.record(game, excerpt, opening)):gsub("<", "\\u003c"),
        })
    )
end

return page
