-- The generator's flags, which gen and sweep share.
local arguments = require("gridwit.cli.arguments")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local lists = require("gridwit.cli.lists")
local tables = require("gridwit.support.tables")

local whole = arguments.whole

local generation = {}

local COMMON_SYMBOLS = { ["#"] = -1, H = -2 }

---A side or block count `N`, or a rectangle `RxC`.
---@param word string
---@return integer|integer[]
function generation.size(word)
    local first, second = word:match("^(%d+)[xX](%d+)$")
    local rows, cols = whole(first or word), whole(second or word)
    if not rows or not cols or rows < 1 or cols < 1 then
        errors.misuse("--size takes N or RxC, each from 1, not %s", errors.show(word))
    end
    return word:find("[xX]") and { rows, cols } or rows --[[@as integer]]
end

---`A`, `A..B`, `A..` for A or more, or `max`.
---@param word string
---@param flag string
---@return integer|integer[]|"max"
local function parse_answer(word, flag)
    if word == "max" then
        return word
    end
    local first, last = word:match("^(.-)%.%.(.*)$")
    local function bound(text)
        return whole(text) or first and text:find("^%d*%.%d+$") and tonumber(text) or nil
    end
    local least = bound(first or word)
    local most = (last == "" or last == "inf") and math.maxinteger or bound(last or word)
    if not least or not most or least > most then
        errors.misuse("%s takes A, A..B with A at most B, A.. for A or more, or max, not %s", flag, errors.show(word))
    end
    return first and { least, most } or least --[[@as integer]]
end

---Answers or ranges with commas between them. A range with a step stands for each of its answers.
---@param list string
---@param flag string
---@return (integer|integer[])[]
function generation.answers(list, flag)
    local function parse(word)
        return parse_answer(word, flag)
    end
    local stages = {}
    for _, item in ipairs(lists.split(flag, list)) do
        local more = item:find(":") and lists.values(flag, item, parse) or { parse(item) }
        tables.append(stages, more)
    end
    return stages
end

---@param list string
---@param symbols table<string, integer>
---@return integer[]
local function parse_values(list, symbols)
    return lists.values("--values", list, function(item)
        return symbols[item]
            or symbols[item:upper()]
            or whole(item)
            or errors.misuse("--values takes integers, ranges such as 1..9 and symbols, not %s", errors.show(item))
    end)
end

---@param list string
---@return number[]
local function parse_weights(list)
    return tables.map(lists.split("--weights", list), function(item)
        local weight = tonumber((item:gsub("%%$", "")))
        if not weight or weight < 0 then
            errors.misuse("--weights takes numbers from 0, not %s", errors.show(item))
        end
        return weight
    end)
end

---@param parser table
function generation.add_flags(parser)
    parser:option("--style", "One of the puzzle's styles, from 'gridwit list'."):argname("NAME")
    parser
        :option("--answer", "Make the answer A, or from A to B; 'A..' is A or more, and 'max' the greatest found.")
        :argname("A[..B]")
    parser:option("--values", "What cells are drawn from, such as 0,2,4 or 1..9,H."):argname("LIST")
    parser:option("--weights", "How often each value is drawn, such as 60,20,20."):argname("LIST")
end

---The options of `generate` that the flags of add_flags ask for.
---@param args table
---@param puzzle? gridwit.Puzzle whose own symbols may then stand among the values
---@return gridwit.GenerateOptions
function generation.options(args, puzzle)
    local symbols = puzzle and games.of(puzzle).input:symbols() or COMMON_SYMBOLS
    return {
        style = args.style,
        answer = args.answer and parse_answer(args.answer, "--answer"),
        values = args.values and parse_values(args.values, symbols),
        weights = args.weights and parse_weights(args.weights),
    }
end

return generation
