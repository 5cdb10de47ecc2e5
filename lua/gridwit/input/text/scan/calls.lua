-- The code in front of a list. Nothing is run, so a list may stand only in calls that are known to leave it as it is.
local errors = require("gridwit.support.errors")
local refusals = require("gridwit.input.text.refusals")

local calls = {}

-- Their arguments are the items.
local LISTERS = [[List.of Array.of Arrays.asList arrayOf intArrayOf longArrayOf charArrayOf listOf mutableListOf
    arrayListOf List Array Vector Seq array vec! return]]

-- Their argument is the list. A number in its place is something else, as in `vector<int>(4, 0)`.
local WRAPPERS = [[asarray matrix Matrix mat tensor Tensor constant DataFrame list tuple dict vector ArrayList deepcopy
    board blocks solution solve minimumMoves print println pprint console.log]]

---@param name string which may have template arguments and a qualifier
---@param names string
---@return boolean
local function is_among(name, names)
    local qualified = "." .. name:match("^[^<]*"):gsub(":", ".")
    for known in names:gmatch("%S+") do
        if qualified:sub(-#known - 1) == "." .. known then
            return true
        end
    end
    return false
end

---@param code string
---@return integer start
---@return string name empty if the code ends otherwise: in a label's colon, or a type's subscripts
local function last_name(code)
    local start, name = code:match("()([%w_][%w_.:<>!]*)[%s`]*$")
    if not name or name:find(":$") then
        return #code + 1, ""
    end
    return start, name
end

---@param place gridwit.text.Place of the code
---@param code string
---@param start integer
---@param found string
---@param why string
local function refuse(place, code, start, found, why)
    local template = "found %s, expected a list that is written out: %s, and no code is run"
    error(refusals.new(refusals.advance(place, code, 1, start), template, errors.show(found), why))
end

---Raises a refusal unless the code ends in a known call, or in no name.
---@param place gridwit.text.Place of the code
---@param code string
---@param arguments? string the start of what follows, from the bracket on
function calls.check_maker(place, code, arguments)
    local start, name = last_name(code)
    local of_number = arguments and arguments:find("^%( *%d")
    if name ~= "" and not is_among(name, LISTERS) and (of_number or not is_among(name, WRAPPERS)) then
        refuse(place, code, start, name, "this call may make another")
    end
end

---Markdown's bullets and `**Label:**`, a comment mark and R's arrow are no operators.
---@param place gridwit.text.Place
---@param code string up to the operand
local function check_operator(place, code)
    local start, operator, gap = code:match("()([-+*/%%~^&|@<]+=?)([%s`]*)$")
    local before = start and code:sub(1, start - 1)
    if before and operator ~= "<-" and not (gap ~= "" and (before:find("^[%s`]*$") or before:find(":$"))) then
        refuse(place, code, start, operator, "this operator would change it")
    end
end

---Raises a refusal if what stands before a list on its line may change it.
---@param place gridwit.text.Place of the line
---@param lead string
---@param list string its start
function calls.check_lead(place, lead, list)
    local unclosed = lead:gsub("%b()", function(closed)
        return ("_"):rep(#closed)
    end)
    for bracket in unclosed:gmatch("()%(") do -- These calls have the list as a later argument.
        calls.check_maker(place, lead:sub(1, bracket - 1))
    end
    -- With no assignment, a name before a brace is a label or is being declared. In Go's `[][]int{` it is a type.
    local start = last_name(lead)
    if list:find("^%(") or lead:find("=") and lead:sub(start - 1, start - 1) ~= "]" then
        calls.check_maker(place, lead, list)
    end
    check_operator(place, lead:sub(1, start - 1))
end

---The sizes in `int board[2][3]`.
---@param lead string
---@return { rows: integer?, cols: integer?, is_flat: boolean? }
function calls.declared_size(lead)
    local function size(word)
        local number = word and word:find("^%d+$") and math.tointeger(tonumber(word))
        return number and number > 0 and number or nil
    end
    local rows, cols = lead:match("%[([%w_+]*)%][%w_ ]*%[([%w_+]*)%][^%[]*$")
    return { rows = size(rows), cols = size(cols) }
end

return calls
