-- A window that moves over a decoded text, so that a file of any length is read in little memory.
local decoder = require("gridwit.input.text.decode")
local refusals = require("gridwit.input.text.refusals")

---@class gridwit.text.Source
---@field text string
---@field at integer The next byte to read.
---@field mark integer The end of the last row, which stays in the window if it is near.
---@field ended boolean Whether the window holds the end of the text.
---@field idle integer Bytes fetched since the reader last set this to 0, on finding a cell.
---@field private fetch fun(count: integer): string
---@field private decode fun(bytes: string, more: boolean): string, integer?
---@field private fetched integer
---@field private start gridwit.text.Place Of the window's first byte.
---@field private known integer The byte that was last asked about,
---@field private known_place gridwit.text.Place and its place.
local Source = {}
Source.__index = Source

local sources = {}

local PIECE, AHEAD, BEHIND = 1 << 16, 1 << 15, 1 << 12
local MOST_IDLE, MOST_BYTES = 16 << 20, 8 << 30

---@param head string the text, or what has been read of the file
---@param file? file*
---@param symbols table<string, integer> characters that are not to be taken for others
---@param line? integer the number of the first
---@return gridwit.text.Source
function sources.new(head, file, symbols, line)
    local taken, start = 0, refusals.place(line or 1)
    local source = { text = "", at = 1, mark = 1, ended = false, idle = 0, fetched = 0, decode = decoder(symbols) }
    source.start, source.known, source.known_place = start, 1, start
    function source.fetch(count)
        local bytes = head:sub(taken + 1, taken + count)
        taken = taken + #bytes
        if not file or #bytes == count then
            return bytes
        end
        local more, problem = file:read(count - #bytes)
        return problem and error({ code = "io", message = "cannot read the file: " .. problem })
            or bytes .. (more or "")
    end
    return setmetatable(source, Source)
end

---@param at? integer a byte of the window; by default the next
---@return gridwit.text.Place
function Source:place(at)
    at = at or self.at
    if at < self.known then
        self.known, self.known_place = 1, self.start
    end
    self.known, self.known_place = at, refusals.advance(self.known_place, self.text, self.known, at)
    return self.known_place
end

---Drops what has been read, and adds at least as much as is left. It raises a refusal for what is no text.
function Source:extend()
    if self.idle >= MOST_IDLE then
        error(refusals.limit(self:place(), "found %d MiB of text with no cell, expected a cell", MOST_IDLE >> 20))
    elseif self.fetched > MOST_BYTES then
        error(refusals.limit(self:place(), "found more than %d GiB of text, expected its end", MOST_BYTES >> 30))
    end
    local kept = self.mark >= math.max(1, self.at - BEHIND) and self.mark or self.at
    local rest, wanted = self.text:sub(kept), math.max(PIECE, #self.text - kept + 1)
    self.start = self:place(kept)
    if wanted > 16 * PIECE then
        collectgarbage() -- Or the windows before would take more memory than this one.
    end
    local bytes = self.fetch(wanted)
    self.ended, self.idle, self.fetched = #bytes < wanted, self.idle + #bytes, self.fetched + #bytes
    local piece, binary = self.decode(bytes, not self.ended)
    self.text, self.at, self.mark, self.known = rest .. piece, self.at - kept + 1, self.mark - kept + 1, 1
    if binary then
        local template = "found binary data (0x%02X), expected text; if this is a workbook, save it as CSV"
        error(refusals.new(self:place(#rest + binary), template, piece:byte(binary)))
    end
end

---@param at integer
---@return boolean # whether what follows the window is too far off to change a match that ends there
function Source:is_settled(at)
    return self.ended or at + AHEAD <= #self.text
end

---Matches at the next byte.
---@param pattern any an LPeg pattern whose first capture is the position after it; it may have two more
---@return integer? after
---@return any ...
function Source:peek(pattern)
    local after, first, second = pattern:match(self.text, self.at)
    if self:is_settled(after or self.at) then
        return after, first, second
    end
    self:extend()
    return self:peek(pattern)
end

---The same, but moves past the match.
---@param pattern any
---@return boolean matched
---@return any ...
function Source:take(pattern)
    local after, first, second = self:peek(pattern)
    self.at = after or self.at
    return after ~= nil, first, second
end

---Brings all the rest into the window.
---@param most integer bytes
function Source:fill(most)
    while not self.ended do
        self.idle = 0
        self:extend()
        if self.fetched > most then
            error({ code = "limit", message = ("found more than %d MiB of text, expected its end"):format(most >> 20) })
        end
    end
end

return sources
