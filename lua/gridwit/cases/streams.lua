-- Ways to build one stream of cases from others.
local streams = {}

---@param list gridwit.Case[]
---@return gridwit.Stream
function streams.of(list)
    local index = 0
    return function()
        index = index + 1
        return list[index]
    end
end

---@param ... gridwit.Stream
---@return gridwit.Stream # each in turn, to its end
function streams.chain(...)
    local parts, index = { ... }, 1
    return function()
        if not parts[index] then
            return nil
        end
        local case = parts[index]()
        index = index + (case == nil and 1 or 0)
        return case or false
    end
end

---@param tries integer
---@param stream gridwit.Stream
---@return gridwit.Stream
function streams.limit(tries, stream)
    return function()
        tries = tries - 1
        if tries < 0 then
            return nil
        end
        return stream()
    end
end

---@param stream gridwit.Stream
---@param keep fun(case: gridwit.Case): any
---@return gridwit.Stream
function streams.filter(stream, keep)
    return function()
        local case = stream()
        return case and (keep(case) and case or false)
    end
end

return streams
