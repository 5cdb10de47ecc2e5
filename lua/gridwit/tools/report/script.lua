-- The pieces of a gnuplot script. It draws on stdout, so no file name enters it; and text only through `quoted`.
local labels = require("gridwit.tools.sweep_file.labels")
local tables = require("gridwit.support.tables")

local script = {}

---Every byte becomes an octal escape, which gnuplot decodes only after it has looked for quotes, backquotes and
---macros. `noenhanced` then keeps it from reading the text as markup.
---@param text string
---@return string
function script.quoted(text)
    local escaped = labels.printable(text):gsub(".", function(byte)
        return ("\\%03o"):format(byte:byte())
    end)
    return '"' .. escaped .. '"'
end

---Puts a question mark for each character outside ASCII that fails a test.
---@param source string a whole script
---@param keep fun(code: integer): boolean
---@return string
function script.censor(source, keep)
    local kept = {}
    local function censor_one(character)
        local code = utf8.codepoint(character)
        kept[code] = kept[code] or keep(code) and character or "?"
        return kept[code]
    end
    return (
        source:gsub('"([\\0-7]+)"', function(escaped)
            local text = escaped:gsub("\\(...)", function(octal)
                return string.char(tonumber(octal, 8))
            end)
            return script.quoted((text:gsub("[\194-\244][\128-\191]+", censor_one)))
        end)
    )
end

---@param name "x"|"y"
---@param scale gridwit.report.Scale
---@param labelled boolean
---@param slanted? boolean
---@return string
function script.axis(name, scale, labelled, slanted)
    local ticks = tables.map(scale.ticks, function(tick)
        -- A tick's label is read as a format.
        return ("%s %.17g"):format(script.quoted(labelled and tick.label:gsub("%%", "%%%%") or ""), tick.at)
    end)
    return table.concat({
        ("%s logscale %s"):format(scale.logarithmic and "set" or "unset", name),
        ("set %srange [%.17g:%.17g]"):format(name, scale.least, scale.most),
        ("set %stics nomirror scale 0 %s(%s)"):format(
            name,
            slanted and "rotate by 35 right " or "",
            table.concat(ticks, ", ")
        ),
        ("set %slabel %s"):format(name, script.quoted(labelled and scale.label or "")),
    }, "\n")
end

---@class gridwit.report.Layer
---@field style string
---@field marks gridwit.report.Mark[]
---@field shift? number Along x, so that marks in one category do not hide each other.

---@param layers gridwit.report.Layer[]
---@return string # the plot command with its data
function script.plot(layers)
    local styles, data = {}, {}
    for _, layer in ipairs(layers) do
        styles[#styles + 1] = #layer.marks > 0 and "'-' " .. layer.style or nil
        for _, mark in ipairs(layer.marks) do
            local x = mark.x + (layer.shift or 0)
            data[#data + 1] = ("%.17g %.17g %.17g %.17g"):format(x, mark.y, mark.low, mark.high)
        end
        data[#data + 1] = #layer.marks > 0 and "e" or nil
    end
    return "plot " .. table.concat(styles, ", ") .. "\n" .. table.concat(data, "\n")
end

---@param line gridwit.report.Line
---@param partial boolean
---@return gridwit.report.Mark[]
function script.marks_of(line, partial)
    return tables.filter(line.marks, function(mark)
        return mark.partial == partial
    end)
end

return script
