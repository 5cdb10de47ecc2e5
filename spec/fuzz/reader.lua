-- Feeds the reader any bytes. It must not raise, must point only at places that the text has, and must read back what
-- the writer makes of each instance. The first byte picks the format, the second what is said of the header, and the
-- third whether the text is a collection.
local grid = require("gridwit.core").grid
local gridwit = require("gridwit")
local text = require("gridwit.input.text")

local FORMATS = {
    { header = "side", max_side = 64, blank = 0, symbols = { ["#"] = gridwit.WALL } },
    { spaced = false, symbols = { H = gridwit.HOLE } },
    { header = "count", columns = { "t", "x", "y" } },
    { header = "side", narrow = true, blank = 0 },
    { header = "none", size = { 3, 3 }, narrow = true, blank = 0, one_line = true },
    { max_side = 5, spaced = false, numbers = false, symbols = { ["."] = 0, ["0"] = 7, ["1"] = 1000, a = 1, A = 2 } },
    { header = "none", spaced = false, numbers = false, symbols = { [","] = 0, ["["] = 1, ['"'] = 2, ["█"] = 6 } },
    { header = "cols-rows", max_side = 9, blank = 300, symbols = { ["-"] = 12, ["5"] = -7 } },
    { header = "count", narrow = true },
    { header = "none", ragged = true, numbers = false, symbols = { [" "] = 0, ["#"] = 1 }, aliases = { ["-"] = 0 } },
    { header = "none", spaced = false, numbers = false, one_line = true, symbols = { o = 0, A = 1 } },
}
for index, format in ipairs(FORMATS) do
    FORMATS[index] = text.complete(format)
end

-- It refuses one cell of some instances, so that their places are looked up too.
local function admit(instance)
    local rows, cols = grid.size(instance)
    return (rows + cols) % 5 ~= 0 or nil, "refused", { code = "input", row = rows, col = cols }
end

local function admit_all()
    return true
end

local function check(format, source, instance, message, detail)
    if not instance then
        assert(message:find("^line %d+, column %d+: "), message)
        assert(detail.line >= 1 and detail.line + detail.column <= #source + 10002, message)
    elseif not format.one_line then
        local written = assert(text.write(format, instance))
        assert(text.read(format, written, admit_all, { header = format.header ~= "none" }) == instance, written)
    end
end

return function(bytes)
    if #bytes < 3 then
        return
    end
    local format, source = FORMATS[bytes:byte(1) % #FORMATS + 1], bytes:sub(4)
    local options = { header = ({ true, false })[bytes:byte(2) % 3] }
    if bytes:byte(3) % 2 == 1 then
        return check(format, source, text.read(format, source, admit, options))
    end
    for _, entry in ipairs(text.read_all(format, source, admit, options) or {}) do
        local bad = type(entry) == "table" and entry or {}
        check(format, source, not bad.status and entry, bad.message, bad.detail)
    end
end
