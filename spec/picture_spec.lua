local characters = require("gridwit.support.characters")
local picture = require("gridwit.puzzle.picture")

local function panel_of(rows, fields)
    local panel = fields or {}
    panel.rows, panel.cols = #rows, #rows[1]
    function panel.cell(row, col)
        return rows[row][col], rows[row][col] == "@" and "actor" or "tile"
    end
    return panel
end

local function render(panels, options, caption)
    return picture.render({ { caption = caption or "", panels = panels } }, options)
end

describe("a picture as text", function()
    local left, right =
        panel_of({ { "2", "1024" }, { ".", "@" } }, { title = "left" }), panel_of({ { "a" } }, { title = "b" })

    it("aligns cells, and sets panels side by side or stacks them", function()
        local lines = { "Both.", "left            b", "      1    2       1", "1     2 1024    1  a", "2     .    @" }
        assert.equal(table.concat(lines, "\n"), render({ left, right }, { width = 20 }, "Both."))
        assert.matches("@\n\nleft\n", render({ left, left }, { width = 20 }))
    end)

    it("is the same in colour, but for the colour", function()
        local coloured = render({ left, right }, { colour = true })
        assert.matches("\27%[[%d;]+m@\27%[0m", coloured)
        assert.equal(render({ left, right }), (coloured:gsub("\27%[[%d;]*m", "")))
    end)

    it("shows a window round the focus, says what is cut, and reads few cells", function()
        local reads = 0
        for _, focus in ipairs({ { 1, 1 }, { 5000, 777 }, { 10000, 10000 } }) do
            for _, filler in ipairs({ ".", "(131072)", ("x"):rep(90), "한글" }) do
                local panel = { rows = 10000, cols = 10000, focus = focus }
                function panel.cell(row, col)
                    reads = reads + 1
                    return row == focus[1] and col == focus[2] and "@" or filler, "tile"
                end
                local text = render({ panel }, { width = 60, height = 5 }, ("word "):rep(40))
                assert.matches(
                    "\n *" .. focus[1] .. " [^\n]*@.*\n%(rows %d+%-%d+ of 10000, columns %d+%-%d+ of 10000%)$",
                    text
                )
                for line in text:gmatch("[^\n]+") do
                    assert.is_true(characters.width(line) <= 60, line)
                end
            end
        end
        assert.is_true(reads < 12 * 5 * 60)
    end)

    it("shows 100 single characters a row whole, by default", function()
        local panel = { rows = 100, cols = 100 }
        function panel.cell()
            return "#", "wall"
        end
        assert.matches("\n100 " .. ("#"):rep(100) .. "$", render({ panel }))
    end)

    it("lets no text steer the terminal", function()
        local words = "a\27[2J\r\7\u{9b}\u{202e}\255\nb한"
        local text = render({ panel_of({ { words } }, { title = words }) }, {}, words)
        assert.equal(3, select(2, text:gsub("a%?%[2J%?%?%?%?%? b한", "")))
    end)
end)
