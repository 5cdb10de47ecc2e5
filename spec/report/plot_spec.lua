local files = require("gridwit.support.files")
local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")

local function growing(size, depth)
    return 1e-9 * size ^ 2 * 4 ^ depth
end

local function svg_text(svg)
    local entities = { lt = "<", gt = ">", amp = "&", quot = '"', apos = "'" }
    return (svg:gsub("<[^>]*>", ""):gsub("&(%a+);", entities))
end

describe("a plot", function()
    it("is drawn as SVG, PNG and text, with its lines named", function()
        local folder <close> = shell.scratch()
        local report = assert(gridwit.report({
            files = helpers.made_up({ 4, 8, 16, 32 }, { 2, 3, 4 }, growing),
            plot = { folder.path .. "/a.svg", folder.path .. "/a.PNG", "-" },
        }))
        assert.equal("\137PNG", folder.read("a.PNG"):sub(1, 4))
        for _, text in ipairs({ svg_text(folder.read("a.svg")), report.plot }) do
            for _, label in ipairs({ "made-up: size^2.00 * 4.00^max_moves", "max_moves=3", "10 us", "size" }) do
                assert.matches(label, text, 1, true)
            end
        end
    end)

    it("runs along the parameter asked for, a number or not, and takes a single point", function()
        local sweep = helpers.made_up({ 4, 8, 16 }, { 2, "inf" }, math.abs)
        assert.matches(
            "2 +inf\n +max_moves\n.*size=16",
            gridwit.report({ files = sweep, plot = "-", x = "max_moves" }).plot
        )
        assert.matches("| +o", gridwit.report({ files = helpers.made_up({ 4 }, { 2 }, growing), plot = "-" }).plot)
        assert.error_matches(function()
            gridwit.report({ files = sweep, x = "depth" })
        end, "x must be one of size, max_moves")
    end)

    it("keeps labels and file names as text", function()
        local folder <close> = shell.scratch()
        for _, label in ipairs({
            "`touch made`",
            "''\";system('touch made');'",
            "a\n!touch made",
            "x_1^{2} @a &{b} 5%d <i>\\",
        }) do
            local row = helpers.made_up({ 4 }, { label }, math.abs, label).rows[1]
            local lines = '{"format":1}\n' .. require("gridwit.tools.sweep_file.format").row_line(row)
            local words = { "report", folder.write("in", lines), "--title=" .. label, "--x", "max_moves" }
            table.move({ "--plot", "|touch made;.svg", "--plot", "-" }, 1, 4, #words + 1, words)
            assert.equal(0, shell.gridwit(words, { cwd = folder.path }).code)
            assert.same({ "in", "|touch made;.svg" }, files.list(folder.path))
            local shown = label:gsub("\n", " "):gsub("%p", "%%%0")
            assert.equal(3, select(2, svg_text(folder.read("|touch made;.svg")):gsub(shown, "")), label)
        end
    end)

    it("has a question mark in PNG for a character that no font has", function()
        local folder <close> = shell.scratch()
        local function drawn(title)
            local sweep = helpers.made_up({ 4 }, { 2 }, growing)
            assert(gridwit.report({ files = sweep, title = title, plot = folder.path .. "/a.png" }))
            return folder.read("a.png")
        end
        assert.is_true(drawn("a\u{9FFF0}") == drawn("a?"))
    end)

    it("is refused if nothing finished, and the report is kept", function()
        local sweep = helpers.made_up({ 4 }, { 2 }, growing)
        sweep.rows[1].status = "stopped"
        local _, message, detail = gridwit.report({ files = sweep, plot = "-" })
        assert.matches("nothing to plot", message)
        assert.same({ "unmet", 1 }, { detail.code, #detail.report.points })
    end)
end)
