-- The syntax of everything that people paste, as LPeg patterns: `*` is "then", `+` is "or else", `-` is "unless",
-- `^0` is "any number of", `^1` "at least one", `^-1` "perhaps", `#` looks ahead, and `B` looks behind.
--
-- A character that is one of the puzzle's cells is never punctuation, so each format has a grammar of its own.
local description = require("gridwit.input.text.description")
local lpeg = require("lpeg")
local tables = require("gridwit.support.tables")

local B, C, Cc, Cg, Cp, Ct, P, R, S = lpeg.B, lpeg.C, lpeg.Cc, lpeg.Cg, lpeg.Cp, lpeg.Ct, lpeg.P, lpeg.R, lpeg.S

---Patterns by name. Those made by `step` are for `Source:take`, and those made by `row` for `Row.take`.
---@alias gridwit.text.Grammar table<string, any>

---What a pattern made by `row` gives: each word's first byte and its text, in turn. A blank cell's text is empty.
---@class gridwit.text.Match
---@field [integer] any
---@field separator string
---@field quoted? true
---@field last_item integer The byte from which the last word could be matched again.
---@field after integer

local digit, letter = R("09"), R("az", "AZ")
local newline, finish = P("\n"), P(-1)
local line_end, rest_of_line = #newline + finish, (1 - newline) ^ 0
local name_part = letter + digit + "_"
local item = Cg(Cp(), "last_item")

---Gives the position after the match, and then the match's own captures.
local function step(pattern)
    return pattern * Cp() / function(...)
        return select(-1, ...), ...
    end
end

local function word(pattern)
    return Cp() * C(pattern)
end

local function row(words, separator)
    return Ct(words * Cg(Cc(separator or " "), "separator") * Cg(Cp(), "after"))
end

---A name in a program, which may hold these characters too.
local function name(others)
    return (letter + "_") * (name_part + S(others)) ^ 0
end

---Characters and words.
---@param g gridwit.text.Grammar
---@param values table<string, integer>
local function add_words(g, values)
    g.cell = P(false)
    for _, character in ipairs(tables.keys(values)) do
        g.cell = character ~= " " and g.cell + character or g.cell
    end
    g.run = (g.cell + P(values[" "] ~= nil) * " ") ^ 0
    function g.punctuation(characters)
        return S(characters) - g.cell
    end
    g.space = g.punctuation(" \t`") -- Markdown's code spans then need no rule of their own.
    g.spaces = g.space ^ 0
    g.mark, g.quote = g.punctuation(",;|"), g.punctuation("\"'")
    g.open, g.close = g.punctuation("[{("), g.punctuation("]})")
    g.in_word = 1 - (g.space + g.mark + g.quote + g.open + g.close + newline)
    g.bare = g.in_word ^ 1
    g.fence = #g.punctuation("`~\"'") * ((P("```") * P("`") ^ 0 + P("~~~") * P("~") ^ 0) + '"""' + "'''")

    local padding = S(values[" "] and "" or " \t")
    local function within(quote)
        return quote * padding ^ 0 * word((padding ^ 0 * (1 - padding - quote - newline)) ^ 0) * padding ^ 0 * quote
    end
    g.quoted = #g.quote * (within(P('"')) + within(P("'"))) * Cg(Cc(true), "quoted")
    g.word = word(g.bare) + g.quoted
    g.words = Ct(((1 - g.in_word) ^ 0 * Ct(word(g.bare))) ^ 0)
    g.next_token = step(C(g.bare + 1 + finish))
    g.unclosed = step(g.quote * rest_of_line)

    -- What a string holds, such as "1 2 3\n".
    local escape = g.punctuation("\\") * S("nr")
    local spaced = g.spaces * (word((g.in_word - escape) ^ 1 + (1 - escape)) * g.spaces * (g.mark * g.spaces) ^ -1) ^ 0
    g.string_row = row(values[" "] and word((1 - escape) ^ 1) ^ -1 or spaced) * (escape + finish) * Cp()
end

---Rows that are lines: judge text, spreadsheets and drawn tables.
---@param g gridwit.text.Grammar
---@param format gridwit.Text
local function add_rows(g, format)
    local slash = " " * g.punctuation("/") * #P(" ") -- As in `2 2 / 4 4`.
    local row_ends = #(line_end + slash)
    local no_word = #g.quote * (P('""') + "''")
    local filled = g.word - no_word
    local edge = (g.space + g.mark + no_word - slash) ^ 0

    -- The first gap between words says what separates a row's cells. Other marks at its edges mean nothing.
    local function separated_by(character)
        local mark, is_bar = g.punctuation(character), character == "|"
        local space = g.space - mark - slash
        local pad = (space + no_word) ^ 0
        local is_used = #(edge * filled * pad * mark * edge * filled)
            + #(edge * filled * edge * row_ends) * #(pad * filled ^ -1 * pad * mark)
        local strays = (pad * (g.mark - mark)) ^ 0
        local margin = strays * (P(is_bar) * pad * mark * strays) ^ -1 -- A table's outer bars part nothing.
        local field = item * (pad * filled + space ^ 0 * (g.quoted + word("")))
        local later = pad * mark * -(P(is_bar) * pad * row_ends) * field + P(character == "\t") * pad * item * filled
        return row(is_used * margin * field * later ^ 0, character)
    end
    local spaced = row(edge * item * filled * ((g.space + no_word - slash) ^ 0 * item * filled) ^ 0)
    g.row = separated_by(",") + separated_by(";") + separated_by("|") + separated_by("\t") + spaced
    g.row_end = step(edge * (slash + newline + finish))
    g.gap = step(C(edge) * (#g.word * Cc(true) + Cc(false)))
    g.blank_row = step(C(format.symbols[" "] and P(format.ragged == true) * P(" ") ^ 0 or edge) * row_ends)
    g.drawn_row = row(item * word((1 - newline) ^ 1)) -- Where a space is a cell.

    -- A row of a database of levels: `moves board states`.
    local figure, between = digit ^ 1, (g.space + g.mark) ^ 1
    local listed = (figure * between) ^ -1 * item * word(g.cell ^ 9) * (between * figure) ^ -1
    g.listed_row = row(P(format.one_line == true and not format.spaced) * g.spaces * listed * g.spaces * line_end)
    local side = C(R("19") * digit ^ 0)
    g.header_line = g.spaces * side * (between * side) ^ -1 * between ^ -1 * line_end
end

---Lines that are no rows.
---@param g gridwit.text.Grammar
---@param format gridwit.Text
local function add_other_lines(g, format)
    local dash, joint = g.punctuation("-="), g.punctuation("|+")
    local stroke = dash + joint + g.punctuation(": ")
    local function drawn_with(part)
        return #((stroke - part) ^ 0 * part)
    end
    g.rule = drawn_with(dash) * drawn_with(joint) * stroke ^ 1 * line_end
    g.opening_fence = step(S(" \t") ^ 0 * g.fence * (B(S("`~")) * name("+") * line_end) ^ -1)
    g.after_fence = step((g.space + g.close + newline) ^ 0)
    g.only_digits = (digit + S(" \t,;|")) ^ 0 * line_end
    g.line = step(rest_of_line * newline ^ -1)

    -- Collections of levels drawn in symbols have notes anywhere: `; 12`, `Author: someone`, or a level's number.
    local number = digit ^ 1 - g.cell
    local sheet_row = P(not format.ragged) * g.spaces * g.cell ^ 3 * g.spaces * line_end
    local comment = g.punctuation(";") * -sheet_row * (1 - S(";\n")) ^ 0 * line_end
    local field = letter ^ 2 * (letter + S(" -")) ^ 0 * g.punctuation(":") * -(g.spaces * g.cell ^ 1 * line_end)
    local numbering = P(format.ragged == true and format.header == "none") * number * g.spaces * line_end
    g.note = P(not format.numbers) * g.spaces * (comment + field * (1 - newline - g.open) ^ 0 * line_end + numbering)

    local next_row = (g.rule ^ -1 * g.spaces * newline) ^ 0 * g.row * rest_of_line
    g.two_rows = step(next_row * (next_row + Cc(false)))

    -- What may stand between rows. All but a table's rules part them into paragraphs.
    local empty = P(not format.ragged) * S(format.symbols[" "] and "" or " ") ^ 0 * newline
    local rules = (g.rule * newline ^ -1) ^ 0
    g.between_rows = step(rules * (((empty + g.note * newline ^ -1) * rules) ^ 1 * Cc(true) + Cc(false)))
end

---Nested lists, as JSON, Python, Lua, C, Java and numpy write them.
---@param g gridwit.text.Grammar
local function add_lists(g)
    -- What makes a list, up to its bracket: `np.array`, `List.of`, `new int[]`, `vec!`.
    local maker = P("new ") ^ -1 * #((letter + "_") * (name_part + S(".:<>!"))) * name(".:<>!") * -B(":")
    maker = maker * P("[]") ^ 0 * g.spaces * #g.open
    local key = (name("") + g.quote * name(" -") * g.quote) * g.spaces * -P("::") * g.punctuation(":=")
    local typed_cell = #P("np.") * name(".") * "(" * g.word * ")" -- np.int64(2)
    local array_note = #(P("dtype") + "shape") * key * (g.space + g.quote + g.in_word) ^ 0
    array_note = array_note * ("(" * (g.space + g.in_word + g.mark) ^ 0 * ")") ^ -1

    -- Where `#` is a cell, it starts a comment only if more than cells follow it in its row.
    local like_cell = (g.cell + digit + S("+-.")) ^ 1 * (S("eE") * S("+-") * digit ^ 1 + S("LlUuf") ^ 1) ^ -1
    local only_cells = (g.space + g.mark + g.quoted / 0 + like_cell) ^ 0
    local hash_ends_row = #g.cell * "#" * only_cells * g.close
    local hash_is_cell = hash_ends_row + #g.cell * "#" * (only_cells * line_end + g.mark)
    local block_comment = g.punctuation("/") * "*" * (1 - P("*/")) ^ 0 * P("*/") ^ -1
    local comment = #g.punctuation("/-") * (P("//") + "--") * rest_of_line + block_comment
    local blank = g.space + newline + g.punctuation("\\") * newline
    local hash_comment = "#" * rest_of_line
    local in_row = (blank + comment + (hash_comment - hash_is_cell)) ^ 0
    local filler = blank + comment + hash_comment
    local between_rows = filler ^ 0

    -- A row has commas between all its cells, or between none.
    local cell, comma, mark = item * (typed_cell + (g.word - maker)), g.punctuation(","), g.punctuation(",;")
    local function list_style(comma_gap, space_gap)
        return {
            row = row(cell * ((comma_gap * cell) ^ 1 + (space_gap * cell) ^ 1) ^ -1),
            odd_gap = step(comma_gap * #cell * Cc("no comma before it, as in the rest of the row"))
                + step(space_gap * #cell * Cc("a comma before it")),
            row_end = step(in_row * (mark * in_row) ^ -1),
        }
    end
    local in_line = (g.space + #(g.punctuation("/") * "*" * (1 - P("*/") - newline) ^ 0 * "*/") * block_comment) ^ 0
    g.flat = list_style(in_line * comma * in_line, in_line)
    g.nested = list_style(in_row * comma * in_row, in_line)
    g.wrapped = list_style(in_row * comma * in_row, in_row * -B("\n")) -- numpy indents the rest of a long row.
    g.strings = { row = row(cell), odd_gap = P(false), row_end = step(between_rows * (mark * between_rows) ^ -1) }

    g.list_key = step(in_row * key)
    g.list_open = step((filler - hash_ends_row) ^ 0 * -typed_cell * C(maker ^ -1) * C(g.open))
    g.first_string = step(between_rows * #g.quote)
    g.before_cell = step(in_row)
    -- Another list follows the one that the reader is in, as when a program prints a row to a line.
    g.sibling = (1 - g.close) ^ 0 * g.close * (g.mark + filler) ^ 0 * maker ^ -1 * g.open
    local division = "//" * g.spaces * digit ^ 1 * g.spaces * -g.in_word -- Python's `// 2` is no comment.
    g.after_row = step(between_rows * (mark * between_rows) ^ -1)
    g.after_list = step((filler - division) ^ 0 * (-division * (g.fence + mark + array_note + filler) ^ 1) ^ -1)

    -- Where a list starts on a line. Titles have brackets too: `Sample (1)`, `[Example 2]`, `Board (3x3)`.
    local opening = g.open * g.spaces * key ^ -1 * g.spaces * maker ^ -1
    local first_cell = g.quote + S("+-.") ^ -1 * digit + g.cell * (g.cell + -g.in_word)
    local anywhere = opening ^ 1 * (line_end + comment + g.quote + (hash_comment - hash_is_cell))
        + opening ^ 2 * first_cell
    local assigned = anywhere + opening ^ 1 * first_cell + -P("(") * opening ^ 2
    local subscript = B(name_part + "]") * "[" * name("+") ^ -1 * digit ^ 0 * "]"
    local start = -subscript * (B(S("=]!")) * g.spaces * Cp() * assigned + Cp() * anywhere)
    g.list_start = Cp() * opening ^ 1 * g.close
        + g.spaces * Cp() * assigned
        + (subscript + (opening ^ 1 + 1 - start / 0)) ^ 0 * start

    local commented = S(" \t") ^ 0 * (hash_comment + comment + "%" * rest_of_line)
    g.comments_above = C((commented + g.spaces * newline + g.fence * name("") ^ -1 * newline) ^ 1) * Cp()
end

---@type table<gridwit.Text, gridwit.text.Grammar>
local grammars = setmetatable({}, { __mode = "k" })

---@param format gridwit.Text complete, and never changed afterwards
---@return gridwit.text.Grammar
return function(format)
    if not grammars[format] then
        local grammar = {}
        add_words(grammar, description.alphabet(format).values)
        add_rows(grammar, format)
        add_other_lines(grammar, format)
        add_lists(grammar)
        grammars[format] = grammar
    end
    return grammars[format]
end
