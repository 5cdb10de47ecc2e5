-- One breadth-first search, of a sliding puzzle of two rows: on Lua tables, by callbacks, as a world, and in
-- hand-written C. Then the shipped worlds, with and without what the engine derives from their rules.
local gridwit = require("gridwit")
local measure = require("bench.measure")
local program = require("gridwit.support.program")
local show = require("bench.show")

local ROWS, BLANK_SHIFT = 2, 48

---A state has four bits for each cell's tile, and above those the blank's cell.
---@param cols integer
---@return { start: integer, moves: fun(state: integer, emit: fun(state: integer)) }
local function sliding(cols)
    local cells, start, neighbours = ROWS * cols, 0, {}
    for cell = 0, cells - 1 do
        start = start | cell << 4 * cell
        local list = { (cell + cols) % cells }
        list[#list + 1] = cell % cols > 0 and cell - 1 or nil
        list[#list + 1] = cell % cols < cols - 1 and cell + 1 or nil
        neighbours[cell] = list
    end
    local function moves(state, emit)
        local blank = state >> BLANK_SHIFT
        local list, tiles = neighbours[blank], state & (1 << BLANK_SHIFT) - 1
        for index = 1, #list do
            local cell = list[index]
            local tile = tiles >> 4 * cell & 15
            emit(tiles ~ tile << 4 * cell | tile << 4 * blank | cell << BLANK_SHIFT)
        end
    end
    return { start = start, moves = moves }
end

---@param space table
---@return integer[] layers how many states lie at each distance
---@return table seen
local function search_with_tables(space)
    local seen, layers, frontier = { [space.start] = true }, {}, { space.start }
    local found, count
    local function emit(state)
        if not seen[state] then
            count = count + 1
            seen[state], found[count] = true, state
        end
    end
    while #frontier > 0 do
        layers[#layers + 1], found, count = #frontier, {}, 0
        for index = 1, #frontier do
            space.moves(frontier[index], emit)
        end
        frontier = found
    end
    return layers, seen
end

---@return number bytes
local function live_memory()
    collectgarbage()
    return collectgarbage("count") * 1024
end

---A goal that is never met, and that says nothing of where the tiles belong, leaves the search no bound to use.
---A variable keeps it from merging mirror images, too.
---@param cols integer
---@param method "fast"|"plain"
---@return fun(): gridwit.Result
local function as_a_world(cols, method)
    local puzzle = gridwit.define({
        name = "unbounded",
        world = function(world)
            for tile = 1, ROWS * cols - 1 do
                world:piece(tostring(tile), { at = { tile // cols + 1, tile % cols + 1 } }):steps()
            end
            world:goal(world:variable("never"):is(1))
        end,
    })
    return function()
        return assert(puzzle:solve(gridwit.board(ROWS, cols), { method = method }))
    end
end

---@param cols integer
---@return string? layers nothing if there is no C compiler
---@return number? seconds
local function by_hand(cols)
    local _ <close>, folder = assert(program.temporary_folder())
    local source, built = debug.getinfo(1, "S").source:sub(2):gsub("search%.lua$", "by_hand.c"), folder .. "/by_hand"
    local compiled = program.run({ "cc", "-O3", "-o", built, source }, "", { time_limit = 60 })
    if not compiled or compiled.verdict ~= "OK" then
        return nil
    end
    local layers, seconds = assert(program.run({ built, tostring(cols) }, "")).stdout:match("^(.*) \n(.*)\n$")
    return layers, tonumber(seconds)
end

---@param settings bench.Settings
local function one_space(settings)
    local cols = settings.quick and 4 or 5
    local space, results, layers, seen = sliding(cols), {}, {}, {}
    local before, names = live_memory(), { "gridwit.search", "a world, plainly", "a world" }
    local searches = {
        function()
            return gridwit.search(space)
        end,
        as_a_world(cols, "plain"),
        as_a_world(cols, "fast"),
    }
    local works = {}
    for index, search in ipairs(searches) do
        works[index] = function()
            results[index] = search()
        end
    end
    works[#works + 1] = function()
        layers, seen = search_with_tables(space)
    end
    local seconds = { measure.race(settings, works) }
    local states, bytes, tables = results[1].stats.states, live_memory() - before, seconds[#works]
    assert(seen[space.start])
    measure.agree(table.concat(results[1].stats.layers, " "), table.concat(layers, " "), "the sliding puzzle's layers")
    local title = "Search: the %dx%d sliding puzzle, with %d states and a greatest distance of %d."
    show.heading(title:format(ROWS, cols, states, results[1].answer), "searched by", "time", "bytes a state", "speed")
    show.row("Lua tables", show.time(tables), show.number(bytes / states), show.times(1))
    for index, name in ipairs(names) do
        local stats = results[index].stats
        measure.agree(tostring(states), tostring(stats.states), name .. ", by its states")
        show.row(
            name,
            show.time(seconds[index]),
            show.number(stats.bytes / states),
            show.times(tables / seconds[index])
        )
    end
    local hand_layers, hand_seconds = by_hand(cols)
    if hand_layers and hand_seconds then
        measure.agree(table.concat(layers, " "), hand_layers, "the layers found by hand-written C")
        show.row("hand-written C", show.time(hand_seconds), "", show.times(tables / math.max(hand_seconds, 1e-6)))
    end
end

---@param settings bench.Settings
local function shipped_worlds(settings)
    show.heading("Worlds: processor time for one generated level.", "puzzle", "plain", "fast", "ratio")
    for _, name in ipairs({ "rushhour", "klotski", "sokoban", "sliding" }) do
        local batch = { name = name, puzzle = gridwit.puzzle(name), instances = {} }
        for number = 1, settings.quick and 1 or 10 do
            batch.instances[number] = assert(batch.puzzle:generate({ seed = (settings.seed << 20) + number }))
        end
        local plainly, expected = measure.solving(batch, { method = "plain" })
        local quickly, found = measure.solving(batch)
        local plain, fast = measure.race(settings, { plainly, quickly })
        measure.all_agree(expected, found, name)
        show.row(name, show.time(plain / #found), show.time(fast / #found), show.times(plain / fast))
    end
end

---@param settings bench.Settings
return function(settings)
    one_space(settings)
    shipped_worlds(settings)
end
