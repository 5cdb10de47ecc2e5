-- Replay pages in a real browser. It needs Chromium, so it runs only by name: spec/run spec/browser/page_check.lua
local chromium = require("spec.browser.chromium")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")

local DESKTOP, PHONE = { width = 1200, height = 800 }, { width = 360, height = 640, phone = true }
local CELLS = "[...document.querySelectorAll('td')].map((cell) => cell.textContent).join('|')"
local jump = gridwit.puzzle("jump")

-- The caption and cells of every picture, straight from the game.
local function slides_of(puzzle, instance, solution)
    local slides = {}
    for _, frame in puzzle:steps(instance, solution) do
        for _, picture in ipairs(games.of(puzzle).draw(frame)) do
            local cells = {}
            for _, panel in ipairs(picture.panels) do
                for cell = 0, panel.rows * panel.cols - 1 do
                    cells[#cells + 1] = panel.cell(cell // panel.cols + 1, cell % panel.cols + 1)
                end
            end
            slides[#slides + 1] = { picture.caption, table.concat(cells, "|") }
        end
    end
    return slides
end

describe("a replay page", function()
    local browser, path

    local function open(puzzle, instance, screen)
        path = browser.folder.path .. "/replay.html"
        local result = assert(gridwit.explain({ puzzle = puzzle, instance = instance, html = path })).result
        browser:open(path, screen or DESKTOP)
        return result.solution
    end

    local function text_of(id)
        return browser:value(("document.getElementById('%s').textContent"):format(id))
    end

    local function step()
        return tonumber(text_of("heading"):match("^Step (%d+)") or "0")
    end

    lazy_setup(function()
        browser = chromium.launch()
    end)

    lazy_teardown(function()
        browser:close()
    end)

    local function assert_self_contained()
        assert.same({}, browser.problems)
        assert.same({ "file://" .. path }, browser.requests)
    end

    for name, size in pairs({ ["2048"] = 4, jump = 6, domino = 12, robot = 6 }) do
        it("shows every picture of " .. name .. " on a phone, forwards and backwards", function()
            local puzzle = gridwit.puzzle(name)
            local instance = assert(puzzle:generate({ size = size }))
            local slides = slides_of(puzzle, instance, open(puzzle, instance, PHONE))
            assert.is_true(#slides > 2)
            for position = 1, 2 * #slides - 1 do
                local expected = slides[math.min(position, 2 * #slides - position)]
                assert.same(expected, { text_of("caption"), browser:value(CELLS) })
                browser:press(position < #slides and "ArrowRight" or "ArrowLeft")
            end
            assert.equal(PHONE.width, browser:value("document.documentElement.scrollWidth"))
            assert.is_true(browser:value("stage.scrollWidth <= stage.clientWidth"))
            assert.is_true(
                browser:value("document.querySelector('nav').getBoundingClientRect().bottom") <= PHONE.height
            )
            assert_self_contained()
        end)
    end

    it("obeys its buttons, keys and slider", function()
        open(jump, assert(jump:generate({ answer = 20 })))
        for _, turn in ipairs({
            { "back", 0 },
            { "next", 1 },
            { "next", 2 },
            { "last", 20 },
            { "back", 19 },
            { "first", 0 },
        }) do
            browser:click(turn[1])
            assert.equal(turn[2], step())
        end
        browser:click("slider")
        assert.equal(10, step())
        for _, turn in ipairs({ { "ArrowRight", 11 }, { "End", 20 }, { "ArrowRight", 20 }, { "Home", 0 } }) do
            browser:press(turn[1])
            assert.equal(turn[2], step())
            assert.equal(tostring(turn[2]), browser:value("slider.value"))
        end
        assert_self_contained()
    end)

    it("plays on Space after a click, but presses a button that Tab reached", function()
        open(jump, assert(jump:generate({ answer = 20 })))
        browser:click("first")
        browser:press(" ")
        assert.equal("Pause", text_of("play"))
        browser:press(" ")
        assert.equal("Play", text_of("play"))
        browser:press("Tab")
        browser:press("Tab")
        browser:press(" ")
        assert.same({ "Play", 20 }, { text_of("play"), step() })
    end)

    it("goes to a step, and keeps the place over a reload", function()
        open(gridwit.puzzle("2048"), { { 2, 2, 4, 8 }, { 16, 0, 0, 0 }, { 0, 0, 0, 0 }, { 0, 0, 0, 0 } })
        for _, turn in ipairs({ { "99", 4 }, { "2", 2 } }) do
            browser:click("step")
            browser:call("Input.insertText", { text = turn[1] })
            browser:press("Enter")
            assert.equal(turn[2], step())
        end
        browser:press("ArrowRight")
        browser:load("Page.reload")
        assert.same({ 2, "4 and 4 make 8. The largest tile is 16." }, { step(), text_of("caption") })
        browser:value("location.hash = 'step=3'")
        browser:settle()
        assert.equal(3, step())
    end)

    it("gives named colours, and draws a piece as one", function()
        local function colour_of(selector, part, property)
            local line = "getComputedStyle(document.querySelector('%s'), '%s').%s.match(/[\\d.]+/g).map(Number)"
            local red, green, blue = table.unpack(browser:value(line:format(selector, part, property)))
            return red > math.max(green, blue) and "red" or green > blue and "green" or "blue"
        end
        local marbles, domino = gridwit.puzzle("marbles"), gridwit.puzzle("domino")
        open(marbles, marbles:parse("3 6\n######\n#BR.O#\n######"))
        assert.equal("blue", colour_of("tr:nth-child(3) td:nth-of-type(2)", "::before", "backgroundColor"))
        assert.equal("red", colour_of("tr:nth-child(3) td:nth-of-type(3)", "::before", "backgroundColor"))
        open(domino, domino:parse("1\n2 0 0"))
        browser:press("End")
        assert.equal("blue", colour_of("figure:nth-child(2) .empty", "", "backgroundColor"))
        assert.equal("green", colour_of("figure:nth-child(3) .empty", "", "backgroundColor"))
        local gap = "[...document.querySelectorAll('figure:first-child .fresh')]"
            .. ".map((cell, at) => getComputedStyle(cell, '::before')[at ? 'left' : 'right'])"
        assert.same({ "0px", "0px" }, browser:value(gap))
    end)

    it("plays, pauses, and stops by itself at the end", function()
        open(jump, assert(jump:generate({ answer = 40 })))
        browser:press(" ")
        assert.equal("Pause", text_of("play"))
        browser:wait_until("slider.value >= 2")
        browser:click("play")
        local paused = step()
        browser:value("new Promise((done) => setTimeout(done, 1200))")
        assert.same({ "Play", paused }, { text_of("play"), step() })
        browser:value("speed.value = 30")
        browser:click("play")
        browser:wait_until("play.textContent === 'Play'")
        assert.equal(40, step())
    end)

    it("keeps the coin in view on a board larger than the screen, or than the page holds", function()
        local corridor = gridwit.board(3, 400)
        for cell = 0, 3 * 400 - 1 do
            corridor:set(cell // 400 + 1, cell % 400 + 1, 7)
        end
        for puzzle, board in pairs({
            [jump] = assert(jump:generate({ size = 50, answer = 300 })),
            [jump:with({ directions = { "right" } })] = corridor,
        }) do
            open(puzzle, board, PHONE)
            for _, across in ipairs({ 0.3, 0.9, 0.6 }) do
                browser:click("slider", across)
                local box = browser:value("document.querySelector('td.actor').getBoundingClientRect().toJSON()")
                assert.equal(
                    "actor",
                    browser:value(("document.elementFromPoint(%f, %f).className"):format(box.x + 4, box.y + 4))
                )
            end
            assert_self_contained()
        end
    end)

    it("follows the reader's choice of light or dark", function()
        local function red_of_paper(screen)
            open(jump, { { 1 } }, screen)
            return tonumber(browser:value("getComputedStyle(document.body).backgroundColor"):match("%d+"))
        end
        assert.is_true(red_of_paper(DESKTOP) > 200)
        assert.is_true(red_of_paper({ width = 800, height = 600, dark = true }) < 50)
    end)

    it("shows users' text as text", function()
        local words = "<!--<script></script></title><img src=x onerror='window.ran=1'>{{script}} &amp; %1 \\ \" 한글"
        local puzzle = jump:with({ name = words })
        games.of(puzzle).about, games.of(puzzle).outcome = words, words
        games.of(puzzle).legend = { { text = words, about = words, role = "tile" } }
        games.of(puzzle).draw = function()
            local panel = { title = words, rows = 1, cols = 1 }
            function panel.cell()
                return words, "tile", nil, words
            end
            return { { caption = words, panels = { panel } } }
        end
        open(puzzle, { { 1 } })
        for _, selector in ipairs({
            "h1",
            "h3",
            "td",
            "#caption",
            "#goal",
            "#legend samp",
            "#legend span",
            "#summary span",
        }) do
            assert.equal(words, browser:value(("document.querySelector('%s').textContent"):format(selector)))
        end
        assert.equal(words .. ": replay", browser:value("document.title"))
        assert.is_true(browser:value("document.images.length === 0 && !window.ran"))
        assert_self_contained()
    end)
end)
