-- Pictures as text: a caption, then the panels side by side, or one under another where the page is too narrow.
local characters = require("gridwit.support.characters")
local colours = require("gridwit.puzzle.colours")
local panels = require("gridwit.puzzle.panel")

local picture = {}

---@class gridwit.RenderOptions
---@field width? integer Columns to fit within. Default 200.
---@field height? integer The most board rows to show. Default 100.
---@field colour? boolean Use terminal colours.

local WIDTH, HEIGHT = 200, 100 -- Enough for a judge's largest boards.
local GAP = 4

---@param blocks gridwit.panel.Block[]
---@param width integer
---@return gridwit.panel.Block[][] # as many to a shelf as fit
local function shelve(blocks, width)
    local shelves, used = {}, math.huge
    for _, block in ipairs(blocks) do
        used = used + GAP + block.width
        if used > width then
            shelves[#shelves + 1], used = {}, block.width
        end
        table.insert(shelves[#shelves], block)
    end
    return shelves
end

---@param shelf gridwit.panel.Block[]
---@param lines string[]
local function add_shelf(shelf, lines)
    local height, gap, parts = 0, (" "):rep(GAP), {}
    for _, block in ipairs(shelf) do
        height = math.max(height, #block.lines)
    end
    for index = 1, height do
        for position, block in ipairs(shelf) do
            parts[position] = block.lines[index] or (" "):rep(block.width)
        end
        lines[#lines + 1] = characters.trim(parts[2] and table.concat(parts, gap) or parts[1])
    end
end

---@param shown gridwit.Picture
---@param options { width: integer, height: integer, colour: boolean? }
---@return string
local function render_one(shown, options)
    local lines, blocks = characters.wrap(shown.caption, options.width), {}
    for index, panel in ipairs(shown.panels) do
        blocks[index] = panels.draw(panel, options)
    end
    for index, shelf in ipairs(shelve(blocks, options.width)) do
        if index > 1 then
            lines[#lines + 1] = ""
        end
        add_shelf(shelf, lines)
    end
    return table.concat(lines, "\n")
end

---@param pictures gridwit.Picture[]
---@param options? gridwit.RenderOptions
---@return string # with no final newline
function picture.render(pictures, options)
    options = options or {}
    local complete = { width = options.width or WIDTH, height = options.height or HEIGHT, colour = options.colour }
    local rendered = {}
    for index, shown in ipairs(pictures) do
        rendered[index] = render_one(shown, complete)
    end
    return table.concat(rendered, "\n\n")
end

---What a state prints as: the panels of a game that starts there, so that equal states print alike.
---@param draw fun(frame: gridwit.Frame): gridwit.Picture[]
---@param state any with no record of how it was reached
---@return string
function picture.of_state(draw, state)
    return picture.render({ { caption = "", panels = draw({ state = state, events = {} })[1].panels } })
end

---Words to go with pictures, cleaned and wrapped as a caption is.
---@param text string
---@param options gridwit.RenderOptions
---@param is_heading? boolean
---@return string
function picture.words(text, options, is_heading)
    local wrapped = table.concat(characters.wrap(text, options.width or WIDTH), "\n")
    return colours.paint(wrapped, is_heading and options.colour and colours.BOLD or nil)
end

return picture
