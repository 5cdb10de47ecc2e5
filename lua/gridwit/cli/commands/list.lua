local characters = require("gridwit.support.characters")
local console = require("gridwit.cli.console")
local experiments = require("gridwit.cli.experiments")
local games = require("gridwit.puzzle.game")
local json = require("gridwit.support.json")
local puzzles = require("gridwit.puzzle")
local registry = require("gridwit.registry")
local rules = require("gridwit.puzzle.rules")
local tables = require("gridwit.support.tables")

---@param title string
---@param rows table[] each a list of cells, or just a `heading`
local function section(title, rows)
    console.print(title)
    local cleaned = tables.map(rows, function(row)
        return tables.map(row, characters.clean)
    end)
    for index, line in ipairs(characters.align(cleaned)) do
        console.print("  " .. (rows[index].heading or line))
    end
end

---A rule's value as --rule takes it, if that is short.
---@param value any
---@return string
local function show_value(value)
    if type(value) == "table" then
        local ok, encoded = pcall(json.encode, value)
        return ok and #encoded <= 30 and encoded or "(a table)"
    end
    return value == nil and "-" or type(value) == "function" and "(a function)" or tostring(value)
end

---@param puzzle gridwit.Puzzle
local function describe(puzzle)
    local game, in_force, keys = games.of(puzzle), puzzle:rules(), {}
    for _, key in ipairs(puzzles.family(puzzle).keys) do
        keys[#keys + 1] = { key.name, show_value(in_force[key.name]), key.about }
    end
    for _, key in ipairs(rules.COMMON_KEYS) do
        keys[#keys + 1] = { key.name, "", key.about }
    end
    local function name_and_about(item)
        return { item.name, item.about }
    end
    if game.about then
        console.print(game.about .. "\n")
    end
    section(("Rule keys of %s, and their values (--rule KEY=VALUE):"):format(puzzle.name), keys)
    section("\nStyles, the default first (--style NAME):", tables.map(game.styles, name_and_about))
    if #game.mistakes() > 0 then
        section("\nMistakes that stress can name:", tables.map(game.mistakes(), name_and_about))
    end
end

local function overview()
    local entries, keys, styles, first_of = {}, {}, {}, {}
    for _, entry in ipairs(registry.ENTRIES) do
        entries[#entries + 1] = entry.group and { heading = entry.group }
        entries[#entries + 1] = { "  " .. entry.name, table.concat(entry.aliases, " "), entry.about }
        local puzzle = registry.find(entry.name)
        local family = puzzles.family(puzzle)
        local first = first_of[family]
        if first then -- It has variants.
            keys[#keys + 1] = { first.name, table.concat(tables.names(family.keys), " ") }
            styles[#styles + 1] = { first.name, table.concat(tables.names(games.of(first).styles), " ") }
        end
        first_of[family] = first == nil and puzzle
    end
    keys[#keys + 1] = { "all", table.concat(tables.names(rules.COMMON_KEYS), " ") }
    section("Puzzles and their aliases ('gridwit list PUZZLE' gives one's rule keys, styles and mistakes):", entries)
    section("\nRule keys of those that have variants (--rule KEY=VALUE):", keys)
    section("\nTheir styles, the default first (--style NAME):", styles)
    section(
        "\nExperiments (gridwit run NAME):",
        tables.map(experiments.list(), function(script)
            return { script.name, script.about or "" }
        end)
    )
end

---@type gridwit.Command
return {
    summary = "List the puzzles, aliases, rule keys, styles and experiments.",
    examples = { "gridwit list", "gridwit list robot" },
    configure = function(parser)
        parser:argument("puzzle", "A name, alias or .lua file to describe in full."):args("?")
    end,
    run = function(args)
        if args.puzzle then
            describe(registry.check(args.puzzle, "puzzle"))
        else
            overview()
        end
    end,
}
