-- The gnuplot script that draws a chart in characters.
local labels = require("gridwit.tools.sweep.labels")
local script = require("gridwit.tools.report.script")

local sketch = {}

local TEXT_WIDTH, TEXT_HEIGHT = 79, 24
local LETTERS = "ox*#@%&abcdefghijklmnpqrstuvwyz"

---@param lines gridwit.report.Line[]
---@return string
local function typed_panel(lines)
    local layers, legend = {}, {}
    for _, line in ipairs(lines) do
        local place = (line.tint - 1) % #LETTERS + 1
        local letter, partial = LETTERS:sub(place, place), script.marks_of(line, true)
        layers[#layers + 1] =
            { style = ("with points pointtype '%s'"):format(letter), marks = script.marks_of(line, false) }
        layers[#layers + 1] = { style = "with points pointtype '?'", marks = partial }
        legend[#legend + 1] = "print "
            .. script.quoted(
                ("    %s %s%s"):format(letter, line.label, #partial > 0 and " (? where some were stopped)" or "")
            )
    end
    return script.plot(layers) .. "\nprint ''\n" .. table.concat(legend, "\n")
end

---One panel under another, each with its legend below it.
---@param chart gridwit.report.Chart
---@return string
function sketch.script(chart)
    local lines = {
        ("set encoding utf8; set terminal dumb size %d,%d nofeed noenhanced"):format(TEXT_WIDTH, TEXT_HEIGHT),
        "set border 3; unset key; set print '-'",
        script.axis("x", chart.x, true),
        script.axis("y", chart.y, true),
        "unset ylabel",
    }
    for _, panel in ipairs(chart.panels) do
        local title = chart.y.label .. (panel.title ~= "" and " of " .. panel.title or "")
        lines[#lines + 1] = "set title " .. script.quoted(labels.printable(title, TEXT_WIDTH - 10))
        lines[#lines + 1] = typed_panel(panel.lines)
    end
    return table.concat(lines, "\n") .. "\n"
end

return sketch
