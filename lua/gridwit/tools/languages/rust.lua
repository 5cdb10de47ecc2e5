local code = require("gridwit.tools.languages.code")
local tables = require("gridwit.support.tables")

---@class gridwit.languages.rust: gridwit.Language
local rust = {
    title = "Rust",
    endings = { "rs" },
    prose = code.C_PROSE,
    reads = { code.word("stdin"), "read_to_string", "File::open", "from_raw_fd" },
    main = "fn%s+main%s*%(",
    forms = {
        declare = "let %s = &%s;",
        print = [[stub::print(&mut stub_output, %s);]],
        open_loop = "for stub_case in 1..=%s {",
        close_loop = "}",
        label = [[stub::print(&mut stub_output, format!("#{}", stub_case));]],
    },
    allowance = { seconds = { 1, 0 }, megabytes = { 1, 16 }, guessed = true },
}

function rust.find(source, name)
    local found = {}
    for position, list in code.located(source.bare, "fn%s+" .. name .. "%s*(%b())") do
        local blocks = source:blocks_around(position)
        if blocks[1] ~= "" then
            found[#found + 1] = { name = name, owner = blocks[1], parameters = code.parameters(list:sub(2, -2)) }
        end
    end
    return found
end

function rust.fill(wrapping)
    local source, class = wrapping.source, wrapping.class
    local arguments = tables.map(wrapping.arguments, function(argument)
        return ("stub::Argument::whole(%s, %s)"):format(argument.variable, not argument.is_unspaced)
    end)
    local method = wrapping.signature and wrapping.method or wrapping.method:gsub("%u", "_%0"):lower()
    local is_declared = not class or source and source.bare:find("struct%s+" .. code.word(class))
    return {
        SOLUTION = source and source:replace(rust.main, "fn your_main(").text or "",
        STRUCT = is_declared and "" or ("pub struct %s;\n\n"):format(class),
        CALL = ("%s%s(%s)"):format(class and class .. "::" or "", method, table.concat(arguments, ", ")),
    }
end

function rust.build(workspace)
    local built, message, detail = workspace.run(table.unpack(tables.map({ "2021", "2018" }, function(edition)
        return { "rustc", "--edition", edition, "-O", "-A", "warnings", "-o", "Main", workspace.file }
    end)))
    return built and { "./Main" }, message, detail
end

return rust
