-- What a viewer can see of a replay page on a laptop, and on a phone held either way. It needs Chromium.
local chromium = require("spec.browser.chromium")
local gridwit = require("gridwit")

local LAPTOP = { width = 1280, height = 800 }
local UPRIGHT, SIDEWAYS = { width = 360, height = 640, phone = true }, { width = 720, height = 340, phone = true }
local LONG_WAY_ROUND = "50 50\n1A" .. ("."):rep(47) .. "a\n" .. (("#"):rep(49) .. ".\n"):rep(48) .. "0" .. ("."):rep(49)

-- Functions for the page. Something is seen if it is what lies at its own corners.
local PROBES = [=[
    var isSeen = (element, inset = 3) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return [[left + inset, top + inset], [right - inset, bottom - inset]].every(([x, y]) =>
            element.contains(document.elementFromPoint(x, y)));
    };
    var isWhole = (element) => isSeen(element) && element.scrollWidth <= element.clientWidth;
    var seesActor = () => [...stage.querySelectorAll(".actor")].some((cell) => isSeen(cell));
    var seesBoard = () => stage.scrollWidth <= stage.clientWidth && stage.scrollHeight <= stage.clientHeight;
    var headingsWhere = (isWrong, most) => {
        const found = [];
        for (let slide = 0; slide <= Math.min(most, slider.max); slide++, next.click()) {
            if (isWrong()) found.push(heading.textContent);
        }
        return found;
    };
]=]
local IS_CUT = "!isWhole(heading) || caption.textContent && !isWhole(caption) || !isSeen(play, 6)"
    .. " || !seesBoard() && overview.hidden"

describe("a replay page", function()
    local browser
    local pages = {}

    local function open(name, request, screen)
        local key = name .. tostring(request.size)
        if not pages[key] then
            local puzzle = gridwit.puzzle(name)
            local instance = request.text and puzzle:parse(request.text) or assert(puzzle:generate(request))
            pages[key] = ("%s/%s.html"):format(browser.folder.path, key)
            assert(gridwit.explain({ puzzle = puzzle, instance = instance, html = pages[key] }))
        end
        browser:open(pages[key], screen)
        browser:value(PROBES)
    end

    local function headings_where(condition, most)
        return browser:value(("headingsWhere(() => %s, %d)"):format(condition, most))
    end

    local function turn_to(screen)
        browser:set_screen(screen)
        browser:settle()
    end

    lazy_setup(function()
        browser = chromium.launch()
    end)

    lazy_teardown(function()
        browser:close()
    end)

    after_each(function()
        assert.same({}, browser.problems)
    end)

    for _, screen in ipairs({ LAPTOP, UPRIGHT, SIDEWAYS }) do
        local size = (" at %dx%d"):format(screen.width, screen.height)

        it("opens with the goal, and cuts no caption" .. size, function()
            for name, request in pairs({
                ["2048"] = { size = 20 },
                ["2048-real"] = { size = 2 },
                domino = { size = 30, style = "chains" },
                robot = { size = 8 },
                marbles = { answer = 5 },
                shark = { size = 6 },
                dice = {},
            }) do
                open(name, request, screen)
                assert.is_true(browser:value("isWhole(goal) && isSeen(legend.firstChild)"), name)
                assert.same({}, headings_where(IS_CUT, 40), name)
            end
        end)

        it("keeps the moving piece in view" .. size, function()
            for name, request in pairs({
                keys = { text = LONG_WAY_ROUND },
                robot = { size = 60, style = "serpentine" },
                jump = { size = 50, answer = 100 },
            }) do
                open(name, request, screen)
                assert.same({}, headings_where("!seesActor()", 140), name)
            end
        end)
    end

    it("fits a 20x20 2048 board on a laptop, and gives a phone an overview", function()
        open("2048", { size = 20 }, LAPTOP)
        assert.same({}, headings_where("!seesBoard() || !overview.hidden", 20))
        turn_to(UPRIGHT)
        assert.is_true(browser:value("isSeen(map)"))
        browser:click("map", 0.01)
        assert.equal(0, browser:value("stage.scrollLeft"))
        browser:click("map", 0.99)
        assert.is_true(browser:value("stage.scrollLeft + stage.clientWidth >= stage.scrollWidth - 1"))
    end)

    it("holds still through the pictures of one move, and where the viewer has scrolled", function()
        local PLACE = "[stage.scrollLeft, stage.scrollTop]"
        open("2048", { size = 20 }, UPRIGHT)
        for _ = 1, 2 do
            browser:press("ArrowRight")
            local first = { browser:value("heading.textContent"), browser:value(PLACE) }
            browser:press("ArrowRight")
            assert.same(first, { browser:value("heading.textContent"), browser:value(PLACE) })
        end
        browser:value("stage.scrollTo(37, 11)")
        assert.same({}, headings_where(("String(%s) !== '37,11'"):format(PLACE), 20))
    end)

    it("finds the piece again on Follow, and when the phone is turned", function()
        open("robot", { size = 60, style = "serpentine" }, UPRIGHT)
        browser:press("End")
        browser:value("stage.scrollTo(0, 0)")
        browser:press("ArrowLeft")
        assert.is_false(browser:value("seesActor()"))
        browser:click("follow")
        assert.is_true(browser:value("seesActor()"))
        for _, screen in ipairs({ SIDEWAYS, UPRIGHT }) do
            turn_to(screen)
            assert.is_true(browser:value("seesActor()"))
        end
    end)
end)
