-- The gnuplot script that draws a chart as SVG or PNG.
local characters = require("gridwit.support.characters")
local script = require("gridwit.tools.report.script")

local figure = {}

local PANEL_WIDTH, PANEL_HEIGHT, MARGIN_LEFT, MARGIN_TOP, MARGIN_BOTTOM, GAP = 480, 380, 100, 84, 84, 24
local SMALL_WIDTH, SMALL_HEIGHT = 330, 190
local LETTER_WIDTH, LINE_HEIGHT, PANELS_ACROSS, PNG_SCALE = 8, 22, 2, 1.5
local SMALL_PRINT = "textcolor rgb '#777777' font 'sans,10'"
local DISTINCT = { 0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x6B4C9A, 0x555555 }
local GRADED = { 0xE6AB02, 0x5DB863, 0x1F948C, 0x35608D, 0x46156B }
local FILLED_POINTS = { 7, 5, 9, 13, 11 } -- In gnuplot, the number before each is its hollow twin.

---@generic T
---@param list T[]
---@param place integer
---@return T
local function cycled(list, place)
    return list[(place - 1) % #list + 1]
end

---@param chart gridwit.report.Chart
---@param tint integer
---@return string
local function colour(chart, tint)
    if not chart.graded and chart.tints <= #DISTINCT then
        return ("'#%06x'"):format(DISTINCT[tint])
    end
    local along = (tint - 1) / math.max(1, chart.tints - 1) * (#GRADED - 1)
    local stop, mixed = math.min(math.floor(along), #GRADED - 2), 0
    for shift = 0, 16, 8 do
        local from, to = GRADED[stop + 1] >> shift & 255, GRADED[stop + 2] >> shift & 255
        mixed = mixed | math.floor(from + (to - from) * (along - stop)) << shift
    end
    return ("'#%06x'"):format(mixed)
end

---@param chart gridwit.report.Chart
---@param tint integer
---@param hollow? boolean
---@return string
local function pen(chart, tint, hollow)
    local point = (chart.graded and FILLED_POINTS[1] or cycled(FILLED_POINTS, tint)) - (hollow and 1 or 0)
    return ("linecolor rgb %s pointtype %d pointsize 0.8 linewidth 1.2"):format(colour(chart, tint), point)
end

---@param chart gridwit.report.Chart
---@param lines gridwit.report.Line[]
---@return string
local function drawn_panel(chart, lines)
    if chart.form == "bars" then
        local style = "using 1:2:3:4:(0):2 with boxxyerror linecolor rgb "
        return script.plot({ { style = style .. colour(chart, 1) .. " fillstyle solid 0.6", marks = lines[1].marks } })
    end
    local layers = {}
    for _, line in ipairs(lines) do
        local shift = chart.form == "lines" and 0
            or (line.tint - (chart.tints + 1) / 2) * math.min(0.1, 0.7 / chart.tints)
        local stroke = "using 1:2 with lines linewidth 2 linecolor rgb " .. colour(chart, line.tint)
        layers[#layers + 1] = chart.form == "lines" and { style = stroke, marks = script.marks_of(line, false) } or nil
        for _, hollow in ipairs({ false, true }) do
            local style = "with yerrorbars " .. pen(chart, line.tint, hollow)
            layers[#layers + 1] = { style = style, marks = script.marks_of(line, hollow), shift = shift }
        end
    end
    return script.plot(layers)
end

---@param chart gridwit.report.Chart
---@return gridwit.report.Line[] # a line of each tint, if they have names
local function legend_of(chart)
    local legend = {}
    for _, panel in ipairs(chart.panels) do
        for _, line in ipairs(panel.lines) do
            legend[line.tint] = (chart.tints > 1 or line.label ~= "") and line or nil
        end
    end
    return legend
end

---@param items table[]
---@param field? string by default `label`
---@return integer # pixels
local function widest(items, field)
    local letters = 0
    for _, item in ipairs(items) do
        letters = math.max(letters, characters.width(item[field or "label"]))
    end
    return letters * LETTER_WIDTH
end

---@param chart gridwit.report.Chart
---@return integer across
---@return integer width
---@return integer height
local function panel_grid(chart)
    local count = #chart.panels
    if chart.form == "bars" and count > PANELS_ACROSS then
        return chart.across or count == 3 and 3 or math.ceil(math.sqrt(count)), SMALL_WIDTH, SMALL_HEIGHT
    end
    return math.min(count, PANELS_ACROSS), count == 1 and PANEL_WIDTH * 5 // 4 or PANEL_WIDTH, PANEL_HEIGHT
end

---Where things go, in pixels from the top left. Labels along x that would run together are slanted.
---@param chart gridwit.report.Chart
---@param legend gridwit.report.Line[]
---@return table
local function layout(chart, legend)
    local page, tick_width = {}, widest(chart.x.ticks)
    page.across, page.panel_width, page.panel_height = panel_grid(chart)
    page.panel_width = math.max(page.panel_width, widest(chart.panels, "title"))
    page.slanted = (tick_width + LETTER_WIDTH) * #chart.x.ticks > page.panel_width
    page.left = math.max(MARGIN_LEFT, widest(chart.y.ticks) + 3 * GAP, page.slanted and tick_width or 0)
    page.top = MARGIN_TOP + (chart.panels[1].note and LINE_HEIGHT or 0)
    page.row_height = page.top + page.panel_height + GAP + (page.slanted and tick_width * 5 // 9 or 0)
    page.legend_left = page.left + page.across * (page.panel_width + GAP) + GAP // 2
    local title_width = characters.width(chart.title) * LETTER_WIDTH * 4 // 3
    local text_width = math.max(title_width, #chart.footnote * LETTER_WIDTH * 3 // 4)
    page.width = math.max(page.legend_left + widest(legend) + (#legend > 0 and 2 * GAP or 0), page.left + text_width)
    local panels_height = math.ceil(#chart.panels / page.across) * page.row_height - GAP
    page.height = math.max(panels_height, page.top + #legend * LINE_HEIGHT) + MARGIN_BOTTOM
    function page.at(x, y)
        return ("screen %.5f, screen %.5f"):format(x / page.width, 1 - y / page.height)
    end
    return page
end

---The title, footnote and legend. Graded lines are listed as they lie, the greatest on top.
---@param chart gridwit.report.Chart
---@param page table
---@param legend gridwit.report.Line[]
---@return string
local function captions(chart, page, legend)
    local lines = {
        ("set label %s at %s font 'sans,17'"):format(script.quoted(chart.title), page.at(page.left, 30)),
        ("set label %s at %s %s"):format(
            script.quoted(chart.footnote),
            page.at(page.left, page.height - 16),
            SMALL_PRINT
        ),
    }
    for tint, line in ipairs(legend) do
        local place =
            page.at(page.legend_left, MARGIN_TOP + ((chart.graded and #legend + 1 - tint or tint) - 0.5) * LINE_HEIGHT)
        lines[#lines + 1] = ("set label %s at %s point %s offset 1.2, -0.2"):format(
            script.quoted(line.label),
            place,
            pen(chart, tint)
        )
    end
    return table.concat(lines, "\n")
end

---@param page table
---@param place integer
---@return string
local function margins(page, place)
    local left = page.left + (place - 1) % page.across * (page.panel_width + GAP)
    local top = page.top + (place - 1) // page.across * page.row_height
    return ("set margins screen %.5f, screen %.5f, screen %.5f, screen %.5f"):format(
        left / page.width,
        (left + page.panel_width) / page.width,
        1 - (top + page.panel_height) / page.height,
        1 - top / page.height
    )
end

---@param kind "svg"|"png"
---@param page table
---@return string
local function terminal(kind, page)
    if kind == "svg" then
        return ("set terminal svg size %d,%d noenhanced font 'sans,13' background 'white'"):format(
            page.width,
            page.height
        )
    end
    local template =
        "set terminal pngcairo size %.0f,%.0f noenhanced font 'sans,13' fontscale %g linewidth %g pointscale %g"
    -- Cairo measures type in points, where SVG uses pixels.
    return template:format(
        page.width * PNG_SCALE,
        page.height * PNG_SCALE,
        PNG_SCALE * 0.75,
        PNG_SCALE,
        PNG_SCALE * 1.3
    )
end

---@param chart gridwit.report.Chart
---@param kind "svg"|"png"
---@return string
function figure.script(chart, kind)
    local legend = legend_of(chart)
    local page = layout(chart, legend)
    local lines = {
        "set encoding utf8",
        terminal(kind, page),
        "set border 3 back linecolor rgb '#888888'; set grid linetype 1 linecolor rgb '#e4e4e4'",
        "set tics textcolor rgb '#333333'; set ylabel offset -1; set errorbars 0.8; unset key; set multiplot",
        captions(chart, page, legend),
    }
    for place, panel in ipairs(chart.panels) do
        lines[#lines + 1] = margins(page, place) .. "\nset title " .. script.quoted(panel.title)
        if panel.note then
            local note = "set title offset 0, 0.8; set label %s at graph 0.5, 1 center offset 0, 0.9 %s"
            lines[#lines + 1] = note:format(script.quoted(panel.note), SMALL_PRINT)
        end
        lines[#lines + 1] = script.axis("x", chart.x, true, page.slanted)
            .. "\n"
            .. script.axis("y", chart.y, (place - 1) % page.across == 0)
        lines[#lines + 1] = drawn_panel(chart, panel.lines) .. "\nunset label"
    end
    return table.concat(lines, "\n") .. "\nunset multiplot\n"
end

return figure
