-- Pictures as text.
local picture = {}

---@class gridwit.RenderOptions
---@field width? integer Columns to fit within.
---@field height? integer The most board rows to show.
---@field colour? boolean Use terminal colours.

---@param pictures gridwit.Picture[]
---@param _options? gridwit.RenderOptions
---@return string # with no final newline
function picture.render(pictures, _options)
    local lines = {}
    for _, shown in ipairs(pictures) do
        lines[#lines + 1] = shown.caption
        for _, panel in ipairs(shown.panels) do
            lines[#lines + 1] = panel.title
            for row = 1, panel.rows do
                local cells = {}
                for col = 1, panel.cols do
                    cells[col] = ("%4s"):format((panel.cell(row, col)))
                end
                lines[#lines + 1] = table.concat(cells, " ")
            end
        end
    end
    return table.concat(lines, "\n")
end

return picture
