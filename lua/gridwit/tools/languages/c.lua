-- In C a list comes with its sizes. LeetCode writes `int** grid, int gridSize, int* gridColSize`, and Programmers
-- writes `int** board, size_t board_rows, size_t board_cols`, so the call follows the function's own parameters.
local code = require("gridwit.tools.languages.code")
local tables = require("gridwit.support.tables")

---@class gridwit.CParameter
---@field name string
---@field type string Of a cell.
---@field depth integer Its stars and brackets.
---@field stride? string The length of a row, if it is an array of arrays.
---@field is_size? boolean

local HEADERS = "assert.h ctype.h limits.h math.h stdbool.h stdint.h string.h"
local SIZE_NAMES = { "%lSizes?$", "_size$", "_len$", "_rows$", "_cols$" }
local NO_LENGTH = "a C function that returns a list must give its length, in a last parameter int* returnSize"

---@class gridwit.languages.c: gridwit.Language
local c = {
    title = "C",
    endings = { "c" },
    prose = code.C_PROSE,
    find = code.typed_functions,
    reads = { "scanf", code.word("stdin"), "getchar", "%f[%w_]gets%s*%(", "fopen", "read%s*%(%s*0" },
    main = code.word("main") .. "%s*%(",
    forms = {
        declare = "stub_texts %s = %s;",
        print = [[%s]],
        open_loop = "for (long stub_case = 1; stub_case <= %s; stub_case++) {",
        close_loop = "}",
        label = [[fprintf(stub_output, "#%ld\n", stub_case);]],
    },
    allowance = { seconds = { 1, 0 }, megabytes = { 1, 0 } },
}

---Sizes are known by the judges' names for them. Plain numbers after the only list are its sizes too.
---@param written string[]
---@return gridwit.CParameter[]
local function parse_parameters(written)
    local parameters = tables.map(written, function(text)
        local type, name = text:gsub("%b[]", ""):gsub("%*", " "):match("^(.-)([%w_]*)%s*$")
        local depth = select(2, text:gsub("[*[]", ""))
        return { name = name, type = type:match("^%s*(.-)%s*$"), depth = depth, stride = text:match("%]%s*%[(.-)%]") }
    end)
    local listed = false
    for _, parameter in ipairs(parameters) do
        parameter.is_size = listed and code.has_any(parameter.name, SIZE_NAMES)
            or parameter.name:find("^return%u") ~= nil
        listed = listed or parameter.depth > 0
    end
    return parameters
end

function c.takes(signature, count)
    local parameters, given, lists = parse_parameters(signature.parameters), 0, 0
    for _, parameter in ipairs(parameters) do
        if not parameter.is_size and (given < count or parameter.depth > 0 or lists == 0) then
            given, lists = given + 1, lists + (parameter.depth > 0 and 1 or 0)
        end
    end
    return given == count
end

---What the judge's own signature would be.
---@param wrapping gridwit.Wrapping
---@return string[]
local function usual_parameters(wrapping)
    local lists = wrapping.site == "leetcode"
            and { "* a, int aSize", "** a, int aSize, int* aColSize", "** a, int aSize" }
        or { "* a, size_t a_len", "** a, size_t a_rows, size_t a_cols", "** a, size_t a_len" }
    local written = tables.map(wrapping.arguments, function(argument)
        local type = argument.item == "text" and "char" or argument.is_wide and "long long" or "int"
        if argument.is_single then
            return type .. (argument.item == "text" and "* a" or " a")
        end
        return type .. lists[({ number = 1, row = 2, text = 3 })[argument.item]]
    end)
    return code.parameters(table.concat(written, ", "))
end

---@param parameter gridwit.CParameter
---@param argument gridwit.Argument
---@return string
local function value_of(parameter, argument)
    local is_text = parameter.type:find("char") ~= nil
    local width = is_text and "STUB_LETTERS" or ("sizeof(%s)"):format(parameter.type)
    if parameter.depth == 0 then
        return (is_text and "%s.items[0][0]" or "atoll(%s.items[0])"):format(argument.variable)
    elseif parameter.depth == 1 then
        return (argument.is_single and is_text and "%s.items[0]" or "stub_list(%s, %s)"):format(
            argument.variable,
            width
        )
    end
    local spaced = argument.is_unspaced and 0 or 1
    return ("stub_table(%s, %d, %s, %s)"):format(argument.variable, spaced, width, parameter.stride or 0)
end

---@param parameter gridwit.CParameter
---@param list gridwit.Argument that it follows
---@param sizes_so_far integer
---@return string
local function size_of(parameter, list, sizes_so_far)
    local widths = ("stub_widths(%s, %d)"):format(list.variable, list.is_unspaced and 0 or 1)
    if parameter.name:find("^return%u") then
        return parameter.depth == 1 and "&stub_length" or "&stub_lengths"
    end
    return parameter.depth > 0 and widths or sizes_so_far == 0 and list.variable .. ".count" or "*" .. widths
end

---@param returns string the function's type
---@param has_length boolean
---@return string? # the statement that prints `stub_answer`
local function printing(returns, has_length)
    local depth = select(2, returns:gsub("%*", "")) - (returns:find("char") and 1 or 0)
    if depth > 0 and not has_length then
        return nil
    end
    return ({
        [0] = 'STUB_PRINT(stub_answer, "\\n");',
        'for (int i = 0; i < stub_length; i++) STUB_PRINT(stub_answer[i], "\\n");',
        "for (int i = 0; i < stub_length; i++)\n    for (int j = 0; j < stub_lengths[i]; j++) "
            .. 'STUB_PRINT(stub_answer[i][j], j + 1 < stub_lengths[i] ? " " : "\\n");',
    })[math.max(0, depth)]
end

function c.fill(wrapping)
    local signature, values, given, sizes = wrapping.signature, {}, 0, 0
    for _, parameter in ipairs(parse_parameters(signature and signature.parameters or usual_parameters(wrapping))) do
        if parameter.is_size or given == #wrapping.arguments then
            values[#values + 1], sizes = size_of(parameter, wrapping.arguments[given], sizes), sizes + 1
        else
            given, sizes = given + 1, 0
            values[#values + 1] = value_of(parameter, wrapping.arguments[given])
        end
    end
    local statement = printing(signature and signature.returns or "", tables.positions(values)["&stub_length"] ~= nil)
    return statement and {
        IMPORTS = wrapping.imports and HEADERS:gsub("(%S+) ?", "#include <%1>\n") or "",
        SOLUTION = wrapping.source and wrapping.source:replace(c.main, "your_main(").text or "",
        CALL = ("__auto_type stub_answer = %s(%s);\n%s"):format(wrapping.method, table.concat(values, ", "), statement),
    },
        NO_LENGTH
end

function c.build(workspace)
    local built, message, detail = workspace.run({
        "cc",
        "-std=gnu11",
        "-O2",
        "-w",
        "-o",
        "Main",
        workspace.file,
        "-lm",
        table.unpack(workspace.defines),
    })
    return built and { "./Main" }, message, detail
end

return c
