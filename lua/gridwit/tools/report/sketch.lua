-- A chart in characters.
local characters = require("gridwit.support.characters")
local labels = require("gridwit.tools.sweep_file.labels")
local script = require("gridwit.tools.report.script")
local tables = require("gridwit.support.tables")
local units = require("gridwit.tools.report.units")

local sketch = {}

local TEXT_WIDTH, TEXT_HEIGHT, LONGEST_BAR = 79, 24, 44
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
        local meaning = line.label .. (#partial > 0 and " (? where some were stopped)" or "")
        legend[#legend + 1] = meaning ~= "" and "print " .. script.quoted(("    %s %s"):format(letter, meaning)) or nil
    end
    return script.plot(layers) .. "\nprint ''\n" .. table.concat(legend, "\n")
end

---Labels that would run together give way to numbers.
---@param scale gridwit.report.Scale
---@return gridwit.report.Scale
---@return string[] # what each number stands for
local function fitted(scale)
    local numbered, explanation, widest = {}, {}, 0
    for place, tick in ipairs(scale.ticks) do
        numbered[place] = { at = tick.at, label = ("(%d)"):format(place) }
        explanation[place], widest = numbered[place].label .. " " .. tick.label, math.max(widest, #tick.label)
    end
    if widest <= 5 or (widest + 1) * #scale.ticks <= TEXT_WIDTH - 10 then
        return scale, {}
    end
    return tables.overlay(scale, { ticks = numbered }), explanation
end

---The gnuplot script. One panel is under another, each with its legend below it.
---@param chart gridwit.report.Chart
---@return string
function sketch.script(chart)
    local x, explanation = fitted(chart.x)
    local lines = {
        ("set encoding utf8; set terminal dumb size %d,%d nofeed noenhanced"):format(TEXT_WIDTH, TEXT_HEIGHT),
        "set border 3 back; unset key; set print '-'",
        script.axis("x", x, true),
        script.axis("y", chart.y, true),
        "unset ylabel",
    }
    for _, panel in ipairs(chart.panels) do
        local title = chart.y.label .. (panel.title ~= "" and " of " .. panel.title or "")
        lines[#lines + 1] = "set title " .. script.quoted(labels.printable(title, TEXT_WIDTH - 10))
        lines[#lines + 1] = typed_panel(panel.lines)
    end
    for _, line in ipairs(explanation) do
        lines[#lines + 1] = "print " .. script.quoted("    " .. line)
    end
    return table.concat(lines, "\n") .. "\n"
end

---A histogram reads better lying down, with its figures, than as gnuplot would type it.
---@param chart gridwit.report.Chart
---@return string
function sketch.bars(chart)
    local lines, widest = {}, 0
    for _, bar in ipairs(chart.panels[1].lines[1].marks) do
        widest = math.max(widest, #bar.label)
    end
    for _, panel in ipairs(chart.panels) do
        local title = chart.x.label .. (panel.title ~= "" and " of " .. panel.title or "")
        lines[#lines + 1] = ("\n%s (%s)"):format(title, panel.note)
        for _, bar in ipairs(panel.lines[1].marks) do
            local label, length = (" "):rep(widest - #bar.label) .. bar.label, LONGEST_BAR * bar.y / chart.y.most
            local line = ("  %s %7d %6s %s"):format(label, bar.count, units.share(bar.y), ("#"):rep(math.ceil(length)))
            lines[#lines + 1] = characters.trim(line)
        end
    end
    lines[#lines + 1] = chart.footnote ~= "" and "\n" .. chart.footnote or nil
    return table.concat(lines, "\n") .. "\n"
end

return sketch
