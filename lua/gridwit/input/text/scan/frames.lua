-- A data frame from pandas or R: labels above its columns, and an index that is dropped from the start of each row.
local description = require("gridwit.input.text.description")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")

---@class gridwit.text.Frame
---@field cols integer
---@field certain? boolean Its index need not count the rows to be known for one.
---@field next? integer

local frames = {}

local INDEX_NAMES = { index = true, idx = true, id = true }

---Labels are a frame's if the rows below are one wider, and start with an index.
---@param page gridwit.text.Page whose source is just below them
---@param cols integer
---@param certain? boolean
---@return gridwit.text.Frame?
local function find(page, cols, certain)
    local format = page.format
    local wanted = description.list_width(format) or format.size and format.size[2]
    if page.options.header or format.ragged or cols ~= (wanted or cols) then
        return nil
    end
    local _, one, two = page.source:peek(page.grammar.two_rows)
    local is_wider = one and one[2] ~= "" and one[2 * cols + 2] and (one[2 * cols + 4] or "") == ""
    local index = is_wider and spelling.number(one[2])
    local counts = (index == 0 or index == 1) and (two and spelling.number(two[2]) == index + 1 or not two and wanted)
    return is_wider and (certain or counts) and { cols = cols, certain = certain } or nil
end

---@param page gridwit.text.Page
---@param title gridwit.text.Title which has just been passed
---@return gridwit.text.Frame?
function frames.under_title(page, title)
    local count, bare = #title.words, title.text:gsub("^%s*|(.*)|%s*$", "%1")
    local below = page.source.text:match("^[^\n]*", page.source.at)
    local is_printed = title.text:find("^ ") and #below == #title.text or title.text:find('^".*" ".*"$')
    if bare:find("^[ \"']*[,;|\t]") and #bare:gsub("[^,;|\t]", "") == count then -- Its corner is blank.
        return find(page, count, count > 1)
    elseif count > 1 and INDEX_NAMES[title.words[1]:lower()] then
        return find(page, count - 1)
    end
    return is_printed and title.fields == 1 and find(page, count) or nil
end

---@param page gridwit.text.Page
---@param row gridwit.text.Row the first, which has just been passed
---@return gridwit.text.Frame? # if that numbers the columns
function frames.under_row(page, row)
    return row:counts_from_0() and find(page, row.last - row.first + 1) or nil
end

---@param frame gridwit.text.Frame
---@param row gridwit.text.Row
---@return gridwit.text.Row # the rest of it
function frames.drop_index(frame, row)
    local number = spelling.number(row:word(1))
    if row.first > 1 or not (frame.certain or number and number == (frame.next or number)) then
        error(refusals.found(row:place(row.first), row:word(row.first), "the row's number in the data frame"))
    end
    frame.next = number and number + 1
    return row:without_first()
end

return frames
