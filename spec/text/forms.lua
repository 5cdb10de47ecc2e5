-- Writes a board in each of the forms that people hold boards in.
local forms = {}

local function map(list, change)
    local changed = {}
    for index, item in ipairs(list) do
        changed[index] = change(item, index)
    end
    return changed
end

local function join(rows, between_cells, between_rows, cell, before, after)
    local lines = map(rows, function(row)
        local cells = map(row, function(value)
            return cell and cell(value) or value
        end)
        return (before or "") .. table.concat(cells, between_cells) .. (after or "")
    end)
    return table.concat(lines, between_rows)
end

local function lines(rows, between_cells, cell, before, after)
    return join(rows, between_cells, "\n", cell, before, after) .. "\n"
end

local function quoted(value)
    return '"' .. value .. '"'
end

local function literal(value)
    return tonumber(value) and value or quoted(value)
end

local function suffixed(suffix)
    return function(value)
        return tonumber(value) and value .. suffix or value
    end
end

local function blanked(value)
    return value == "0" and "" or value
end

local function list(rows, open, close, between_rows, between_cells, cell)
    return open .. join(rows, between_cells or ", ", between_rows or ", ", cell or literal, open, close) .. close
end

function forms.utf16(text, layout)
    return (
        text:gsub(utf8.charpattern, function(character)
            local code = utf8.codepoint(character)
            if code < 0x10000 then
                return layout:pack(code)
            end
            return layout:pack(0xD800 + ((code - 0x10000) >> 10)) .. layout:pack(0xDC00 + (code & 0x3FF))
        end)
    )
end

local function replacing(pattern, replacement)
    return function(text)
        return (text:gsub(pattern, replacement))
    end
end

local function between(before, after)
    return function(text)
        return before .. text .. (after or "")
    end
end

-- Each changes a whole text, and applies to it with its header and without.
forms.of_text = {
    ["as it is"] = between(""),
    CRLF = replacing("\n", "\r\n"),
    CR = replacing("\n", "\r"),
    ["CR CR LF"] = replacing("\n", "\r\r\n"),
    ["a BOM"] = between("\u{FEFF}"),
    ["UTF-16 from PowerShell"] = function(text)
        return forms.utf16("\u{FEFF}" .. text:gsub("\n", "\r\n"), "<I2")
    end,
    ["big-endian UTF-16 with a title"] = function(text)
        return forms.utf16("\u{FEFF}예제 🙂\n" .. text, ">I2")
    end,
    ["UTF-16 with no BOM"] = function(text)
        return forms.utf16(text, "<I2")
    end,
    ["no final newline"] = replacing("\n$", ""),
    ["DOS's end mark"] = between("", "\26"),
    ["blank lines"] = replacing("[^\n]+", "\n \n%0\n\t"),
    indentation = replacing("[^\n]+", "    %0"),
    ["indentation by tabs"] = replacing("[^\n]+", "\t%0"),
    ["trailing spaces"] = replacing("\n", "  \n"),
    ["trailing tabs"] = replacing("\n", "\t\n"),
    ["wide gaps"] = replacing(" ", "   "),
    ["non-breaking spaces"] = replacing("[ \n]", { [" "] = "\u{A0}", ["\n"] = "\u{A0}\n" }),
    ["Latin-1's non-breaking spaces"] = replacing(" ", "\160"),
    ["zero-width spaces"] = replacing(".", "%0\u{200B}"),
    ["full-width spaces"] = replacing("[ \n]", { [" "] = "\u{3000}", ["\n"] = "\n\u{3000}" }),
    ["full-width characters"] = replacing("%g", function(character)
        return utf8.char(character:byte() + 0xFEE0)
    end),
    ["a title"] = between("Sample Input 1\n"),
    ["a Korean title"] = between("예제 입력 1 복사\n\n"),
    ["a title in an older encoding"] = between("\191\185\193\166 1\n"),
    ["titles with brackets"] = between("[Example 2]\nBoard (3x3), case (1):\n-----\n"),
    ["a title that starts with a number"] = between("1st sample board\n"),
    ["a Markdown heading"] = between("# Test 1\n\n"),
    ["a Markdown fence"] = between("```\n", "```\n"),
    ["a heading and a named fence"] = between("## Input\n```text\n", "```"),
    ["a fence of tildes"] = between("~~~\n", "~~~~\n\n"),
    ["slashes between rows"] = replacing("\n(.)", " / %1"),
}

local function is_numeric(board)
    return not join(board.rows, "", ""):find("%D")
end

local function is_narrow(board)
    return board.narrow
end

local function has_blanks(board)
    return board.blanks
end

-- Each writes a list of rows. The header, if wanted, is the first of them.
forms.of_rows = {
    spaced = { lines, " " },
    unspaced = { lines, "", only = is_narrow, header = " " },
    commas = { lines, "," },
    ["commas and spaces"] = { lines, ", " },
    semicolons = { lines, ";" },
    tabs = { lines, "\t" },
    ["quoted cells"] = { lines, ",", quoted },
    ["quoted cells between tabs"] = { lines, "\t", quoted },
    ["whole floats"] = { lines, ",", suffixed(".0") },
    ["numpy's savetxt"] = {
        lines,
        " ",
        function(value)
            return ("%.18e"):format(value)
        end,
        only = is_numeric,
    },
    ["a drawn table"] = { lines, " | ", false, "| ", " |\n|---|---|" },
    ["quoted rows"] = { lines, " ", false, '"', '"' },
    ["blank cells"] = { lines, ",", blanked, only = has_blanks },
    ["blank cells between tabs"] = { lines, "\t", blanked, only = has_blanks },
    ["blank quoted cells"] = {
        lines,
        ";",
        function(value)
            return quoted(blanked(value))
        end,
        only = has_blanks,
    },
}

local function padded_header(board, separator)
    return table.concat(board.header, separator) .. separator:rep(#board.rows[1] - #board.header) .. "\n"
end

-- Each needs the header. Some can also be read as a board that starts with it.
forms.headed = {
    ["one line"] = function(board)
        return table.concat(board.header, " ") .. " " .. join(board.rows, " ", " ")
    end,
    ["one line of commas"] = function(board)
        return table.concat(board.header, ",") .. "," .. join(board.rows, ",", ",") .. "\n"
    end,
    ["one line of unspaced rows"] = function(board)
        return board.narrow and table.concat(board.header, " ") .. " " .. join(board.rows, "", " ")
    end,
    ["one line under the header"] = function(board)
        return table.concat(board.header, " ") .. "\n" .. join(board.rows, " ", " ")
    end,
    ["a padded header"] = function(board)
        return padded_header(board, ",") .. lines(board.rows, ",")
    end,
    ["a padded header and blank cells between tabs"] = function(board)
        return board.blanks and padded_header(board, "\t") .. lines(board.rows, "\t", blanked)
    end,
    ["a sheet with margins"] = function(board)
        local margin = ",,,,,,\n"
        return not board.header_is_a_tile
            and "Sheet 1,,,\n"
                .. margin
                .. ","
                .. padded_header(board, ",")
                .. lines(board.rows, ",", nil, ",", ",,")
                .. margin
    end,
    ["a column header under the header"] = function(board)
        return padded_header(board, ",") .. "t,x,y\n" .. lines(board.rows, ",")
    end,
    ["a list under the header"] = function(board)
        return table.concat(board.header, " ") .. "\n" .. list(board.rows, "[", "]")
    end,
}

local function code(before, open, close, after, between_rows, between_cells, cell)
    return function(board)
        return before .. list(board.rows, open, close, between_rows, between_cells, cell) .. after
    end
end

local function made(before, open, close, after)
    return function(board)
        return before .. join(board.rows, ", ", ",\n    ", literal, open, close) .. after
    end
end

local function row_strings(before, between_rows, after)
    return function(board)
        return before .. join(board.rows, board.narrow and "" or " ", between_rows, nil, '"', '"') .. after
    end
end

local function numpy_scalar(value)
    return tonumber(value) and "np.int64(" .. value .. ")" or "np.str_('" .. value .. "')"
end

-- None of these has a header.
forms.bare = {
    ["a column header"] = function(board)
        return "t,x,y\n" .. lines(board.rows, ",")
    end,
    JSON = code("", "[", "]", "", ",", ","),
    ["JSON with a cell to a line"] = made("[\n", "[\n", "\n]", "\n]\n"),
    ["JSON of quoted cells"] = code("", "[", "]", "\n", ",", ",", quoted),
    ["a JSON object"] = code('{\n  "board": ', "[", "]", "\n}\n"),
    ["fenced JSON"] = code("```json\n", "[", "]", "\n```\n"),
    ["a code span"] = code("`", "[", "]", "`"),
    ["LeetCode's example"] = code("Input: grid = ", "[", "]", "", ",\n               ", ","),
    Python = code("board = ", "[", "]", "  # the sample\n", ",  # a row\n"),
    ["Python's tuples"] = code("board = ", "(", ")", ""),
    ["a call"] = code("print(solution(", "[", "]", "))"),
    ["a list to a line"] = function(board)
        return lines(board.rows, ", ", literal, "[", "]")
    end,
    ["a list of quoted cells to a line"] = function(board)
        return lines(board.rows, ", ", quoted, "[", "]")
    end,
    Lua = made("local board = { -- rows\n    ", "{ ", " }", ",\n}\n"),
    C = code("static const int board[][N] = ", "{", "}", "; // done\n", ", /* next\nrow */ "),
    ["C with the brace below"] = code("int board[N][N] =\n", "{", "}", ";"),
    ["C++"] = code("std::vector<std::vector<int>> board", "{", "}", ";"),
    Java = code("int[][] board = new int[][]", "{", "}", ";"),
    ["Java's longs"] = code("long board[][] = ", "{", "}", ";", ",", ",", suffixed("L")),
    ["Java's inner arrays"] = made("int[][] board = {", "new int[] {", "}", "};"),
    ["Java's lists"] = made("var board = List.of(", "List.of(", ")", ");"),
    Kotlin = made("val board = arrayOf(", "intArrayOf(", ")", ")"),
    ["Rust's vectors"] = made("let board = vec![", "vec![", "]", "];"),
    ["C++'s inner vectors"] = made("auto board = std::vector<std::vector<int>>{", "std::vector<int>{", "}", "};"),
    Go = code("board := [][]int", "{", "}", ""),
    ["a later argument"] = code("Solution().solve(3, ", "[", "]", ")"),
    ["a bullet"] = code("- ", "[", "]", ""),
    ["a bold label"] = code("**Input:** ", "[", "]", ""),
    PHP = made("$board = array(", "array(", ")", ");"),
    ["a prompt"] = code(">>> torch.tensor(", "[", "]", ")"),
    ["a board in Lua"] = code("local board = gridwit.board ", "{", "}", ""),
    Rust = made("let board: [[i32; 3]; 3] = [", "[", "]", "];"),
    MATLAB = function(board)
        return is_numeric(board) and "A = [" .. join(board.rows, " ", "; ") .. "];"
    end,
    ["row strings"] = row_strings("[", ", ", "]"),
    ["Java's row strings"] = row_strings("String[] board = new String[]{\n  ", ",\n  ", "\n};"),
    ["Python's readlines"] = function(board)
        return "[" .. join(board.rows, " ", ", ", nil, "'", "\\n'") .. "]"
    end,
    ["numpy's print"] = code("", "[", "]", "\n", "\n ", "  "),
    ["numpy's print, wrapped"] = code("", "[", "]", "\n", "\n ", "\n  "),
    ["numpy's print of floats"] = code("", "[", "]", "\n", "\n ", " ", suffixed(".")),
    ["numpy's repr"] = code("array(", "[", "]", ")", ",\n       "),
    ["numpy's repr of floats"] = code(
        "Out[3]: array(",
        "[",
        "]",
        ", shape=(4, 4), dtype=float32)",
        ",\n",
        ", ",
        suffixed(".")
    ),
    ["numpy's constructor"] = code("a = np.array(\n", "[", "]", ",\n dtype=np.int8\n)"),
    ["numpy's scalars"] = code("", "[", "]", "", ", ", ", ", numpy_scalar),
}

-- A map from each form's name to the board's text in it. A board is `{ header, rows, narrow, blanks }`.
function forms.all(board)
    local texts = {}
    local header = table.concat(board.header, " ") .. "\n"
    local body = lines(board.rows, board.unspaced and "" or " ")
    for name, change in pairs(forms.of_text) do
        texts[name], texts[name .. ", with no header"] = change(header .. body), change(body)
    end
    for name, form in pairs(forms.of_rows) do
        if not form.only or form.only(board) then
            local rows = form[1](board.rows, table.unpack(form, 2))
            texts[name] = form[1]({ board.header }, form.header or form[2], table.unpack(form, 3)) .. rows
            texts[name .. ", with no header"] = rows
        end
    end
    for _, group in ipairs({ forms.headed, forms.bare }) do
        for name, write in pairs(group) do
            texts[name] = write(board) or nil
        end
    end
    return texts
end

return forms
