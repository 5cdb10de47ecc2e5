-- Reads one instance in any form that people paste, in these phases:
--
--   source, decode   bytes become UTF-8, a window at a time
--   scan/            the grammar finds titles and rows, and their cells are stored on a page
--   settle/          the page is read with a header and without; the reading that fits becomes the instance
local Page = require("gridwit.input.text.scan.page")
local description = require("gridwit.input.text.description")
local grammar_of = require("gridwit.input.text.grammar")
local refusals = require("gridwit.input.text.refusals")
local scan = require("gridwit.input.text.scan")
local settle = require("gridwit.input.text.settle")
local sources = require("gridwit.input.text.source")
local tables = require("gridwit.support.tables")
local warnings = require("gridwit.input.text.settle.warnings")

---@param format gridwit.Text
---@param head string
---@param file? file*
---@param admit gridwit.Admit
---@param options gridwit.text.Options
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
local function read_once(format, head, file, admit, options)
    local source = sources.new(head, file, description.alphabet(format).values, options.line)
    local page = Page.new(format, source, options, settle.is_hopeless)
    local refusal = refusals.catch(scan, page)
    if refusal and not settle.is_hopeless(page) then
        return nil, refusal
    end
    local instance, remark = settle.choose(page, admit)
    return instance, remark or warnings.of_columns(page)
end

---Comments above a board may hold another. They are passed over only if the text cannot be read with them, since `#`
---may be a wall, and a list in a comment may be the only one.
---@param format gridwit.Text
---@param text string
---@param admit gridwit.Admit
---@param options gridwit.text.Options
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
local function read_below_comments(format, text, admit, options)
    local source = sources.new(text:sub(1, 1 << 20), nil, description.alphabet(format).values)
    if #text > 1 << 20 or refusals.catch(source.fill, source, math.maxinteger) then
        return nil
    end
    local comments, after = grammar_of(format).comments_above:match(source.text)
    local is_code = comments and comments:find("[%[{]")
    if not (is_code or comments and format.numbers and comments:find("[#/*%%-]%s.*%d")) then
        return nil
    end
    local line = (options.line or 1) + select(2, comments:gsub("\n", ""))
    local instance, remark =
        read_once(format, source.text:sub(after), nil, admit, tables.overlay(options, { line = line }))
    local may_be_rows = not is_code and (format.symbols["#"] and comments:find("#") or not comments:find("%d.*\n.*%d"))
    return instance, remark or may_be_rows and ("what stands above line %d was read as comments"):format(line) or nil
end

---@param format gridwit.Text
---@param head string the text, or what has been read of the file
---@param file? file*
---@param admit gridwit.Admit
---@param options gridwit.text.Options
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
return function(format, head, file, admit, options)
    local instance, remark = read_once(format, head, file, admit, options)
    if not instance and not file and not options.size then
        local below, warning = read_below_comments(format, head, admit, options)
        if below then
            return below, warning
        end
    end
    return instance, remark
end
