-- Sweep files: a header line, then a line for each sample. See docs/sweep-files.md.
local files = require("gridwit.support.files")
local json = require("gridwit.support.json")
local labels = require("gridwit.tools.sweep_file.labels")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")

---@class gridwit.SweepHeader: gridwit.Machine
---@field format integer
---@field started? string
---@field shard? integer[] `{ index, count }`
---@field sweep? gridwit.SweepDescription
---@field tolerance? number The error within which contenders' real answers agree.

---@class gridwit.SweepOutcome
---@field status "solved"|"unsolvable"|"endless"|"stopped"|"error"|"crashed"|"unmet"
---@field answer? number
---@field digits? string In place of an answer past 2^63 - 1.
---@field measures? table<string, number|boolean> If it finished, and the sweep has any.
---@field output? string The judge's output, with single spaces between its words.
---@field states? number
---@field reason? "time"|"memory" When stopped.
---@field best? integer When stopped: the best value found so far, if any.
---@field message? string What went wrong.
---@field wall_seconds? number Of one solve; if it did not finish, the time spent.
---@field cpu_seconds? number
---@field repeats? integer How many solves were timed.
---@field memory_bytes? integer An outside program's peak.

---@class gridwit.SweepRow: gridwit.SweepOutcome
---@field rules table<string, any> Those varied.
---@field generate gridwit.GenerateOptions
---@field contender string
---@field sample integer
---@field machine? gridwit.Machine Only if it is not the header's.

---@class gridwit.SweepContents
---@field headers gridwit.SweepHeader[] Several if files were joined; none if the first line was never finished.
---@field rows gridwit.SweepRow[]
---@field bytes integer Up to the end of the last sound line.
---@field torn boolean Whether an unfinished line follows those.
---@field open_ended boolean Whether the last sound line lacks its newline.

local format = {}

format.VERSION = 1

local encode = json.encode

local TOOL = "gridwit sweep"
local HEADER_START = ('{"format":%d,"tool":"%s",'):format(format.VERSION, TOOL)
local NO_HEADER = "it does not begin with a header line"
local HEADER_ORDER = { "format", "tool", "version", "cpu", "vector", "kernel", "started", "shard", "puzzle", "key" }
local ROW_START =
    '{"rules":%s,"generate":%s,"contender":%s,"sample":%d,"status":%s,"answer":%s,"wall_seconds":%s,"cpu_seconds":%s'
local OPTIONAL_FIELDS =
    { "best", "digits", "machine", "measures", "memory_bytes", "message", "output", "reason", "repeats", "states" }
local IN_WORDS =
    { puzzle_digest = "puzzle definition", vary = "sizes or varied values", generate = "generator options" }
local EMPTY_OBJECT = setmetatable({}, { __jsontype = "object" })

---@param map table
---@return table # that is written as `{}` when empty
local function object(map)
    return next(map) and map or EMPTY_OBJECT
end

---@param header gridwit.SweepHeader
---@return string
function format.header_line(header)
    local sweep = tables.overlay(header.sweep, { rules = object(header.sweep.rules) })
    return encode(tables.overlay(header, { tool = TOOL, sweep = sweep }), HEADER_ORDER) .. "\n"
end

---@param row gridwit.SweepRow
---@return string
function format.row_line(row)
    local line = ROW_START:format(
        next(row.rules) and encode(row.rules) or "{}",
        encode(row.generate),
        encode(row.contender),
        row.sample,
        encode(row.status),
        row.answer and encode(row.answer) or "null",
        encode(row.wall_seconds or 0),
        encode(row.cpu_seconds or 0)
    )
    for _, field in ipairs(OPTIONAL_FIELDS) do
        local value = row[field]
        if value then
            line = line .. ',"' .. field .. '":' .. encode(type(value) == "table" and object(value) or value)
        end
    end
    return line .. "}\n"
end

---@param line string
---@return boolean
local function is_torn_header(line)
    local start = line:gsub("\n$", ""):sub(1, #HEADER_START)
    return start == HEADER_START:sub(1, #start)
end

---@param contents gridwit.SweepContents
---@param value any a decoded line
---@return string? problem
local function take(contents, value)
    if type(value) == "table" and math.type(value.format) == "integer" and value.format > format.VERSION then
        return ("is in format %d, and this version reads only %d: upgrade gridwit"):format(value.format, format.VERSION)
    elseif type(value) == "table" and value.format == format.VERSION and shape.is_header(value) then
        table.insert(contents.headers, value)
    elseif #contents.headers == 0 then
        local is_ours = type(value) == "table" and value.tool == TOOL
        return "is not a sweep file: " .. (is_ours and "a field of its header has been changed or lost" or NO_HEADER)
    elseif type(value) == "table" and shape.is_row(value) then
        table.insert(contents.rows, value)
    else
        return "is damaged: this line is not a sample"
    end
end

---@param path string
---@param number integer
---@param problem string
---@return nil
---@return string
---@return gridwit.Detail
local function refuse(path, number, problem)
    local place = number > 1 and (" (line %d)"):format(number) or ""
    return nil, ("%s %s%s"):format(path, problem, place), { code = "input", line = number }
end

---@param file file*
---@param path string
---@param line string? the first
---@return gridwit.SweepContents? contents
---@return string? message
---@return gridwit.Detail? detail
local function read_lines(file, path, line)
    local contents, number = { headers = {}, rows = {}, bytes = 0, torn = false, open_ended = false }, 1
    while line do
        local value, following, trouble = json.decode(line), file:read("L")
        if trouble then
            return files.failure("read", path, trouble)
        elseif value == nil and line:find("}\r{", 1, true) then
            return refuse(path, number, "has lines that end in a carriage return alone: save it with LF or CRLF")
        elseif value == nil and not following and (number > 1 or is_torn_header(line)) then
            contents.torn = line:find("%S") ~= nil
            break
        end
        local problem = line:find("%S") and take(contents, value)
        if problem then
            return refuse(path, number, problem)
        end
        contents.bytes, contents.open_ended = contents.bytes + #line, line:sub(-1) ~= "\n"
        line, number = following, number + 1
    end
    return contents
end

---Only the last line may be unsound, as a kill or a full disk leaves it.
---@param path string
---@return gridwit.SweepContents? contents
---@return string? message
---@return gridwit.Detail? detail
function format.read(path)
    local file <close>, message, detail = files.open(path)
    if not file then
        return nil, message, detail
    end
    -- A few bytes first, since a foreign file's first line may have no end.
    local first = file:read(1)
    first = first == "\239" and first .. (file:read(3) or "") or first
    if first and first ~= "{" and first ~= "\u{FEFF}{" then
        return refuse(path, 1, "is not a sweep file: " .. NO_HEADER)
    end
    return read_lines(file, path, first and first .. (file:read("L") or ""))
end

---What tells two sweeps apart, in words; nothing if they are one.
---@param first? gridwit.SweepDescription
---@param second? gridwit.SweepDescription
---@return string?
function format.difference(first, second)
    if not first or not second then
        return first ~= second and "description" or nil
    end
    local names = {}
    for _, key in ipairs(tables.keys(tables.overlay(first, second))) do
        if not tables.same(first[key], second[key]) then
            names[#names + 1] = IN_WORDS[key] or labels.printable(key)
        end
    end
    return #names > 0 and table.concat(names, ", ") or nil
end

return format
